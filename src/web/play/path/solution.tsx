import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { lazy } from '../../common/lazy.js';
import { bold, markedUp, money, numeral, t } from '../../common/messages.js';
import { catchFocus } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { AskedQuestion } from './asked.js';
import { TeacherComment } from './comments.js';
import type { Answer } from './steps.js';

const StrategyAnswer = lazy(async () => (await import('../strategy/strategy-question.js')).StrategyAnswer);

/** What was answered and, once the theory is shown, what was right and why. `isNews` takes the focus from the form. */
export function Solution({
  answer,
  isNews,
  ...asked
}: AskedQuestion & { answer: Answer; isNews: boolean }): JSX.Element {
  const { assignment, question } = asked;
  const { options, moves, position } = question;
  const { value, correct, verdict, awaitsMarking, comment, solution, explanation } = answer;
  const { Position, Reasoning } = getGamePages(assignment.game);
  const chosen = moves && (value as Schemas['Move']);
  // Of moves that tie for best, the server names only one. A teacher's verdict says nothing of which is best.
  const isBest = verdict === null ? correct : JSON.stringify(value) === JSON.stringify(solution);
  const best = moves && ((isBest ? value : (solution ?? undefined)) as Schemas['Move'] | undefined);
  return (
    <div class="stack" ref={isNews ? catchFocus : undefined} tabIndex={-1}>
      {moves ? (
        <Position rules={assignment.rules} position={position!} chosen={chosen} best={best} />
      ) : question.kind === 'strategy' ? (
        <StrategyAnswer {...asked} strategy={value as Schemas['CustomStrategy']} />
      ) : (
        <p class="as-typed">
          {markedUp('play.path.you-answered', {
            b: bold,
            answer: <bdi>{options ? options[value as number] : String(value)}</bdi>,
          })}
        </p>
      )}
      {correct !== null && (
        <p>
          <span class={`badge ${correct ? 'good' : 'bad'}`}>{t('play.path.verdict', { correct })}</span>{' '}
          {verdict !== null && `${t('play.feedback.by-teacher')} `}
          {typeof solution === 'number' && describeSolution(asked, solution)}
        </p>
      )}
      {awaitsMarking && <p>{t('play.feedback.waiting')}</p>}
      {comment && <TeacherComment comment={comment} />}
      {explanation && (
        <p class="as-typed" dir="auto">
          {explanation}
        </p>
      )}
      {explanation && position && (
        <Reasoning
          rules={assignment.rules}
          position={position}
          moves={best && chosen && (isBest ? [best] : [best, chosen])}
          ask={question.ask}
        />
      )}
      {!awaitsMarking && !assignment.showTheory && !assignment.pace.revealed.includes(question.id) && (
        <p class="hint">{t('play.path.solution-later')}</p>
      )}
    </div>
  );
}

function describeSolution({ question: { options }, ask }: AskedQuestion, solution: number): string {
  if (options) return t('play.path.solution', { rounded: false, solution: options[solution]! });
  const isMoney = ask?.form === 'amount';
  const shown = Number(
    isMoney ? solution.toFixed(2) : Math.abs(solution) < 1 ? solution.toPrecision(4) : solution.toFixed(4),
  );
  return t('play.path.solution', {
    rounded: Math.abs(shown - solution) > Math.abs(solution) * 1e-12,
    solution: isMoney ? money(Math.round(shown * 100)) : numeral(shown, { maximumFractionDigits: 20 }),
  });
}
