import type { JSX } from 'preact';
import { useDraft } from '../../common/drafts.js';
import { useLoad, type Action } from '../../common/hooks.js';
import { bold, markedUp, t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { Strategy } from '../../games/strategy.js';
import type { AskedQuestion } from '../path/asked.js';
import { testStrategy } from './evaluate.js';
import { Means, Mistakes } from './result.js';
import { StrategyBuilder, StrategyTester } from './tester.js';

/** A test shows the exact odds, so a pupil can test before sending only while the theory is shown. */
export function StrategyForm({
  game,
  assignment,
  question,
  sending,
}: AskedQuestion & { sending: Action<[Strategy]> }): JSX.Element {
  const pages = getGamePages(game.id);
  // The teacher may change the rules of an unanswered question, and a draft may then name a tile that is gone.
  const about = JSON.stringify(assignment.rules);
  const [draft, setDraft] = useDraft<{ about?: string; value?: Strategy }>(question.id, {});
  const built = draft.about === about ? draft.value : undefined;
  const builder = {
    setup: assignment,
    strategy: built ?? pages.strategies.blank,
    onChange: (value: Strategy) => setDraft({ about, value }),
  };
  const sendButton = (
    <button
      type="button"
      class="primary"
      aria-busy={sending.busy}
      onClick={({ detail }) => detail < 2 && sending.run(builder.strategy)}
    >
      {t('play.path.send')}
    </button>
  );
  const hint = <p class="hint">{t('play.path.first-stands')}</p>;
  return assignment.showTheory ? (
    <StrategyTester key={about} {...builder} game={game} heading="h3">
      {sendButton}
      {hint}
      <Refusal text={sending.refusal} />
    </StrategyTester>
  ) : (
    <>
      <StrategyBuilder {...builder} />
      <Refusal text={sending.refusal} />
      <div class="row">
        {sendButton}
        {hint}
      </div>
    </>
  );
}

/** The strategy that a pupil gave and, once the theory is shown, how good it is and a place to improve on it. */
export function StrategyAnswer({
  game,
  assignment,
  question,
  strategy,
}: AskedQuestion & { strategy: Strategy }): JSX.Element {
  const [improved, setImproved] = useDraft(`improved ${question.id} ${JSON.stringify(assignment.rules)}`, strategy);
  const { Words } = getGamePages(game.id).strategies;
  const { showTheory, rules } = assignment;
  const { data: result, refusal } = useLoad(
    async () => (showTheory ? testStrategy(assignment, strategy) : undefined),
    [showTheory, JSON.stringify([rules, strategy])],
  );
  const mistakes = result?.exact?.mistakes ?? [];
  return (
    <>
      <p>{markedUp('play.path.you-answered', { b: bold, answer: <Words strategy={strategy} /> })}</p>
      <Refusal text={refusal} />
      {result && <Means game={game} result={result} />}
      {mistakes.length > 0 && (
        <details>
          <summary>{t('play.strategy.mistakes')}</summary>
          <Mistakes game={game} rules={rules} mistakes={mistakes} />
        </details>
      )}
      {mistakes.length > 0 && (
        <details>
          <summary>{t('play.strategy.improve')}</summary>
          <StrategyTester game={game} setup={assignment} strategy={improved} onChange={setImproved} heading="h3" />
        </details>
      )}
    </>
  );
}
