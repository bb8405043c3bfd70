import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { bold, markedUp } from '../common/messages.js';
import type { Setting } from '../games/board.js';
import { pagesOf } from '../games/registry.js';
import { termsOf } from './classes.js';
import type { Choice } from './next-game.js';
import { Options } from './options.js';
import { Ranking } from './ranking.js';

interface Props {
  game: Schemas['Game'];
  work?: Schemas['Assignment'];
  scene: Setting;
  choice: Choice;
  /** While a game is under way. */
  locked: boolean;
  onChange: (choice: Choice) => void;
}

/** What is being played, and how. */
export function Intro({ game, work, scene, ...options }: Props): JSX.Element {
  const preset = game.presets.find(({ id }) => id === scene.preset)!;
  return (
    <>
      <div class="intro">
        <div>
          <h1>{work?.title ?? game.name}</h1>
          <p>{game.instructions}</p>
          <p>
            {work && scene.unrankedReasons.includes('custom-rules')
              ? pagesOf(game.id).rulesInWords(scene.rules)
              : markedUp('play.version', { b: bold, name: preset.name, description: preset.description })}
          </p>
        </div>
        <div>
          {work ? (
            <p role="status">
              <strong>{termsOf(work)}</strong>
            </p>
          ) : (
            <Options {...options} game={game} rules={scene.rules} />
          )}
          <Ranking game={game} setting={scene} />
        </div>
      </div>
      <hr />
    </>
  );
}
