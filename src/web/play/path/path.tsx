import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { useCurrency } from '../../common/currency.js';
import { lazy } from '../../common/lazy.js';
import { t } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { paragraph } from '../../common/words.js';
import { queryParam, bare, noteInAddress, previewing } from '../query-params.js';
import { Room, type RoomProps } from '../room.js';
import { isLesson, termsOf } from '../terms.js';
import { Mark } from './mark.js';
import type { Keeper } from './progress.js';
import { Question } from './question.js';
import { answerTo, isDone, isOutOfAttempts, isWithinReach, questionsAt, stepDue, stepsOf, type Step } from './steps.js';
import './path.css';

const ClassBoard = lazy(async () => (await import('../later.js')).ClassBoard);

export type PathProps = RoomProps & {
  work: Schemas['Assignment'];
  /** Is told when the pupil goes to another step. */
  onStep?: () => void;
  /** Is drawn last, for the assignment as it now is. */
  footer?: (work: Schemas['Assignment']) => ComponentChildren;
};

/** An assignment, one step at a time. One that sets nothing but a game is only its room, and then its mark. */
export function Path({ keeper, onStep, footer, ...room }: PathProps & { keeper: Keeper }): JSX.Element {
  const { progress, refusal, notice } = keeper;
  const work = progress?.work ?? room.work;
  useCurrency('assignment', work.currency);
  const [cameForGame] = useState(() => Boolean(queryParam('session') ?? work.activeSessionId));
  const steps = stepsOf(work, Boolean(room.table.session.value));
  const reachable = progress ? steps.filter((step) => isWithinReach(step, progress)) : [];
  const wanted = queryParam('step') ?? (cameForGame && 'games');
  const step = isLesson(work)
    ? (reachable.find((step) => step === wanted) ?? (progress && stepDue(steps, progress)))
    : 'games';
  // Only the pupil moves on, so that they have time to read a solution.
  useLayoutEffect(() => void (isLesson(work) && step && noteInAddress({ step })), [step, queryParam('step')]);

  const top = useRef<HTMLElement>(null);
  function goTo(next: Step): void {
    noteInAddress({ step: next });
    moveFocus(top.current);
    onStep?.();
  }
  const next = isLesson(work) && step && reachable[reachable.indexOf(step) + 1];
  const onward = next && (
    <div class="row centred">
      <button key={next} class="primary" onClick={({ detail }) => detail < 2 && goTo(next)}>
        {t('play.path.next', { step: t(`play.path.step.${next}`) })}
      </button>
    </div>
  );

  const game = room.games.find(({ id }) => id === work.game)!;
  const card = (question: Schemas['Question']): JSX.Element => (
    <Question
      key={question.id}
      work={work}
      question={question}
      ask={game.asks.find(({ id }) => id === question.ask)}
      answer={answerTo(question, progress!)}
      send={(value) => keeper.answer(question, value)}
    />
  );

  return (
    <>
      {isLesson(work) && progress && (
        <nav class="row path-steps" ref={top} tabIndex={-1} aria-label={t('play.path.steps')}>
          {steps.map((each) => (
            <button
              key={each}
              class={each === step ? 'choice' : ''}
              aria-pressed={each === step}
              disabled={!reachable.includes(each)}
              onClick={() => goTo(each)}
            >
              {t('play.path.chip', { step: t(`play.path.step.${each}`), done: isDone(each, progress) })}
            </button>
          ))}
        </nav>
      )}
      <Refusal text={refusal} />
      {step === 'games' && isLesson(work) && work.games > 0 && <p role="status">{gamesInWords(work)}</p>}
      <Room {...room} work={work} away={step !== 'games'} onward={onward} onProgress={notice} />
      {!isLesson(work) && work.mark !== null && !bare && <Mark work={work} />}
      {step && step !== 'games' && (
        <div class="stack narrow path">
          <h1>
            <bdi>{work.title}</bdi>
          </h1>
          {(work.stage !== 'open' || work.excused) && <p role="status">{termsOf(work)}</p>}
          {step === 'instructions' && (
            <p class="card as-typed" dir="auto">
              {work.instructions}
            </p>
          )}
          {work.stage === 'open' && questionsAt(step, work).length > 0 && <p>{t('play.path.first-stands')}</p>}
          {questionsAt(step, work).map(card)}
          {step === 'mark' && (
            <>
              {isOutOfAttempts(work) && <p>{gamesInWords(work)}</p>}
              <Mark work={work} />
              {work.final && !bare && !previewing && <ClassBoard game={game} work={work} />}
              {work.questions.filter((question) => answerTo(question, progress!)).map(card)}
            </>
          )}
          {onward}
        </div>
      )}
      {footer?.(work)}
    </>
  );
}

const gamesInWords = (work: Schemas['Assignment']): string =>
  paragraph(
    t('play.path.games-played', { played: Math.min(work.gamesPlayed, work.games), games: work.games }),
    isOutOfAttempts(work) && t('play.path.out-of-attempts'),
  );
