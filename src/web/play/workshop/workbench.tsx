import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { t } from '../../common/messages.js';
import { addresses, baseUrl } from '../../common/page-config.js';
import { catchFocus, Refusal, Title } from '../../common/parts.js';
import { navigate, readQueryParam } from '../../common/router.js';
import type { RuleField } from '../../games/game-pages.js';
import { GameSelect } from '../../games/game-select.js';
import { PresetSelect } from '../../games/preset-select.js';
import type { GameId, Rules, Setup } from '../../games/shapes.js';
import { getEditableGame } from '../../rule-editor/games/registry.js';
import { RuleEditor } from '../../rule-editor/rule-editor.js';
import { clearUnusedInputs, toRuleInputs, type RuleInputs } from '../../rule-editor/rule-inputs.js';
import { queryParam } from '../query-params.js';
import { readDesign, writeDesign } from './design-link.js';
import { PlayButton } from './play-button.js';
import { ShareLink } from './share-link.js';
import { TrialGame, type Trial } from './trial-game.js';
import './workshop.css';

interface Props {
  games: Schemas['Game'][];
  /** What to start from. */
  setup?: Setup;
  /** In a lesson there is no heading, the game is that of `setup`, and the address is left alone. */
  inLesson?: boolean;
}

/** What the pupil has made. It outlasts a reload, and is forgotten for the device's next user. */
interface Draft {
  game?: string;
  preset?: string;
  /** Only those that have been touched. */
  inputs: RuleInputs;
  trial?: Trial;
}

const listFields = (game: GameId): RuleField[] => getEditableGame(game).ruleFields();

export function Workbench({ games, setup, inLesson }: Props): JSX.Element {
  const [draft, keepDraft] = useDraft<Draft>(
    setup ? `workshop ${JSON.stringify([setup.preset, setup.rules])}` : 'workshop',
    { inputs: {} },
  );
  const [isLinkDamaged, setLinkDamaged] = useState(false);
  function setDraft(next: Draft): void {
    setLinkDamaged(false);
    keepDraft(next);
  }

  // A link's rules move into the draft. Left in the address, they would undo the pupil's changes at a reload.
  const linked = inLesson ? undefined : readQueryParam('design');
  useLayoutEffect(() => {
    if (!linked) return;
    const design = readDesign(linked, games, listFields);
    if (design)
      setDraft({
        game: design.game,
        preset: design.preset,
        inputs: toRuleInputs(listFields(design.game), design.rules),
      });
    else setLinkDamaged(true);
    navigate({ query: { design: undefined } }, { replace: true });
  }, [linked]);

  const game = games.find(({ id }) => id === (draft.game ?? setup?.game ?? queryParam('game'))) ?? games[0]!;
  const start = findStart(game, draft.preset, setup);
  const fields = listFields(game.id);
  const usualInputs = toRuleInputs(fields, start.rules);
  const inputs = clearUnusedInputs(fields, { ...usualInputs, ...draft.inputs });
  const version = { game: game.id, preset: start.preset };
  const hasPlayed = useRef(false);
  hasPlayed.current ||= Boolean(draft.trial);

  const renderActions = (rules?: Rules): JSX.Element =>
    rules ? (
      <div class="card stack">
        <PlayButton
          game={game}
          rules={rules}
          onPlay={(company) => setDraft({ ...draft, ...version, trial: { preset: start.preset, rules, company } })}
        />
        <ShareLink
          link={`${addresses[0] ?? baseUrl}/play?view=workshop&design=${writeDesign(game, fields, { ...version, rules })}`}
        />
      </div>
    ) : (
      <p class="card">{t('play.workshop.mend-first')}</p>
    );
  return (
    <div class="stack workshop">
      {!inLesson && <Title>{t('play.workshop.title')}</Title>}
      <Refusal text={isLinkDamaged ? t('play.workshop.damaged-link') : undefined} />
      {draft.trial ? (
        <TrialGame game={game} trial={draft.trial} onChange={(trial) => setDraft({ ...draft, trial })} />
      ) : (
        <>
          <p ref={hasPlayed.current ? catchFocus : undefined} tabIndex={-1}>
            {t('play.workshop.about')}
          </p>
          <div class="form">
            {!inLesson && (
              <GameSelect games={games} value={game.id} onChange={({ id }) => setDraft({ game: id, inputs: {} })} />
            )}
            <PresetSelect
              hideDescription
              game={game}
              value={start.preset}
              onChange={(preset) => setDraft({ game: game.id, preset, inputs: {} })}
            />
            <button onClick={() => setDraft({ ...version, inputs: {} })}>{t('play.workshop.undo')}</button>
          </div>
          <RuleEditor
            key={game.id}
            game={game.id}
            startingRules={start.rules}
            inputs={inputs}
            onChange={(changed) => setDraft({ ...version, inputs: { ...draft.inputs, ...changed } })}
            renderActions={renderActions}
          />
        </>
      )}
    </div>
  );
}

/** The version that the pupil chose, or else the one that they were given, or else the game's starter. */
function findStart(game: Schemas['Game'], chosen: string | undefined, setup?: Setup): Omit<Setup, 'game'> {
  if (setup?.game === game.id && (chosen ?? setup.preset) === setup.preset) return setup;
  const findPreset = (wanted?: string): Schemas['Game']['presets'][number] | undefined =>
    game.presets.find(({ id }) => id === wanted);
  const { id, rules } = findPreset(chosen) ?? findPreset(game.starterPreset)!;
  return { preset: id, rules };
}
