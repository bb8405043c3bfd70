import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../common/api.js';
import { framed } from '../common/page-config.js';
import { Icon } from '../common/icon.js';
import { bold, markedUp, t } from '../common/messages.js';
import { moveFocus } from '../common/parts.js';
import type { Setting } from '../games/board.js';
import { getPreset } from '../games/presets.js';
import { getGamePages } from '../games/registry.js';
import { bare, previewing } from './query-params.js';
import type { Choice } from './choice.js';
import { FullScreen } from './full-screen.js';
import { GameOptions } from './options.js';
import { RankedBadge } from './ranked-badge.js';
import { SoundSwitch } from './sound-switch.js';
import { describeLimits } from './terms.js';
import './intro.css';

interface Props {
  game: Schemas['Game'];
  assignment?: Schemas['Assignment'];
  scene: Setting;
  choice: Choice;
  /** Set once a move has been made in this game. */
  sessionId?: string;
  /** While a game is under way. */
  locked: boolean;
  onChange: (choice: Choice) => void;
}

const CHEVRON = 'M6 9L12 15L18 9';

/**
 * What is being played, and how. Once play begins, all but the title and an assignment's terms is folded away, and
 * stays so from one game to the next. Where room is short, it is folded from the start.
 */
export function Intro({ game, assignment, scene, sessionId, ...options }: Props): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const [hasPlayed, setHasPlayed] = useState(Boolean(sessionId));
  useLayoutEffect(() => {
    if (!sessionId) return;
    setHasPlayed(true);
    setUnfolded(false);
  }, [sessionId]);
  const starter = game.presets.find(({ id }) => id === game.starterPreset)!;
  const isPureLuck = getGamePages(game.id).hasChoices?.(scene.rules) === false;
  const about = useRef<HTMLDivElement>(null);
  function chooseStarter(): void {
    options.onChange({ ...options.choice, preset: starter.id, rules: undefined });
    // The button is about to go.
    moveFocus(about.current!.querySelector('select'));
  }
  const preset = getPreset(game, scene);
  const pages = getGamePages(game.id);
  const withoutTheory = assignment?.showTheory === false && pages.describeRulesWithoutTheory?.(scene.rules);
  const rulesInWords = withoutTheory || pages.describeRules(scene.rules);
  const description = withoutTheory || preset.description || rulesInWords;
  const isSet = assignment || previewing;
  return (
    <>
      <div class={`intro ${framed ? 'framed' : ''} ${hasPlayed ? 'played' : ''}`}>
        <div class="row">
          <h1 class={bare ? 'unseen' : ''}>
            <bdi>{assignment?.title ?? game.name}</bdi>
          </h1>
          {!bare && (
            <button class="tool fold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
              {isSet ? t('play.fold.rules') : t('play.fold.rules-and-options')}
              <Icon path={CHEVRON} />
            </button>
          )}
          <SoundSwitch />
          <FullScreen />
        </div>
        {!bare && (
          // Once in use it stays open if the screen is turned, which would otherwise hide an open dialog.
          <div class={`about ${unfolded ? '' : 'folded'}`} ref={about} onClick={() => setUnfolded(true)}>
            <div>
              <p>{game.instructions}</p>
              <p>
                {isSet && scene.unrankedReasons.includes('custom-rules')
                  ? rulesInWords
                  : markedUp('play.version', { b: bold, name: preset.name, description })}
              </p>
              {!isSet && !options.locked && isPureLuck && (
                <button class="tool starter" onClick={chooseStarter}>
                  {t('play.options.try-starter', { name: starter.name })}
                </button>
              )}
            </div>
            <div>
              {!isSet && <GameOptions {...options} game={game} rules={scene.rules} />}
              <RankedBadge game={game} setting={scene} assignment={assignment} />
            </div>
          </div>
        )}
        {assignment && (
          <p role="status">
            <strong>{describeLimits(assignment)}</strong>
          </p>
        )}
      </div>
      <hr hidden={bare} />
    </>
  );
}
