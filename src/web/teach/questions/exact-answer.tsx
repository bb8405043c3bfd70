import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { bold, markedUp, t } from '../../common/messages.js';
import type { Setup } from '../../games/shapes.js';
import type { WrittenQuestion } from './written-question.js';
import { useSolution } from './solution.js';
import { describeAnswer } from './words.js';

const PAUSE_MS = 300;

/** Says which numbers will be marked right. A range of chances is also given in percentages. */
function describeAccepted(solution: number, accepted: Schemas['Tried']['accepted']): string {
  if (!accepted) return t('teach.question.accepts.rounded', { whole: Number.isInteger(solution) });
  const { from, to } = accepted;
  if (from === to) return t('teach.question.accepts.rounded', { whole: true });
  return t('teach.question.accepts.range', { from, to, chance: solution > 0 && solution < 1 });
}

/** What the server makes of a question as it is written. It is asked at each pause, not at each key. */
export function ExactAnswer(props: { game: Schemas['Game']; setup: Setup; question: WrittenQuestion }): JSX.Element {
  const { game, setup } = props;
  const { id, kind, answer, tolerance, position, ask } = props.question;
  const now = { id, kind, answer, tolerance, position, ask, prompt: t('teach.question.prompt') };
  const [question, settle] = useState(now);
  const unsettled = JSON.stringify(now) !== JSON.stringify(question);
  useEffect(() => {
    const timer = setTimeout(() => settle(now), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(now)]);
  const { tried, refusal } = useSolution(setup, unsettled ? undefined : question);
  return (
    <div role="status">
      {refusal && <p class="refusal">{refusal}</p>}
      {tried && (
        <div class="exact-answer">
          <p>
            {tried.solution === null
              ? t('teach.question.unmarked')
              : markedUp('teach.question.exact', { b: bold, answer: describeAnswer(game, question, tried.solution) })}
          </p>
          {typeof tried.solution === 'number' && <p>{describeAccepted(tried.solution, tried.accepted)}</p>}
          {position && <p>{tried.explanation}</p>}
        </div>
      )}
    </div>
  );
}
