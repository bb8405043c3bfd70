import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { useCurrency } from '../../common/currency.js';
import { lazy } from '../../common/lazy.js';
import { t } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { paragraph } from '../../common/words.js';
import { queryParam, bare, setQueryParams, previewing } from '../query-params.js';
import { Room, type RoomProps } from '../room.js';
import { isLesson, describeLimits } from '../terms.js';
import { NewComment } from './comments.js';
import { AwaitedStep, Paused } from './pace-notices.js';
import { lessonSnapshot } from './lesson-stream.js';
import { Mark } from './mark.js';
import type { ProgressStore } from './progress.js';
import { QuestionPager } from './question-pager.js';
import { Question } from './question.js';
import {
  findAnswer,
  isDone,
  isHeldBack,
  isOutOfAttempts,
  isWithinReach,
  listQuestionsAt,
  findNextStep,
  listSteps,
  type Step,
} from './steps.js';
import { useTeachersLead } from './teachers-lead.js';
import './path.css';

const ClassBoard = lazy(async () => (await import('../lazy-room.js')).ClassBoard);
const ClassGame = lazy(async () => (await import('../class-game/class-game.js')).ClassGame);

export type PathProps = RoomProps & {
  assignment: Schemas['Assignment'];
  /** Is told when the pupil goes to another step. */
  onStep?: () => void;
  /** Is drawn last, for the assignment as it now is. */
  footer?: (assignment: Schemas['Assignment']) => ComponentChildren;
};

/** An assignment, one step at a time. One that sets nothing but a game is only its room, and then its mark. */
export function Path({ store, onStep, footer, ...room }: PathProps & { store: ProgressStore }): JSX.Element {
  const { progress, refusal, noteSession } = store;
  const assignment = progress?.assignment ?? room.assignment;
  useCurrency('assignment', assignment.currency);
  const [cameForGame] = useState(() => Boolean(queryParam('session') ?? assignment.activeSessionId));
  const steps = listSteps(assignment, Boolean(room.table.session.value));
  const reachable = progress ? steps.filter((step) => isWithinReach(step, progress)) : [];
  const wanted = queryParam('step') ?? (cameForGame && 'games');
  const due = progress && findNextStep(steps, progress);
  const awaited = due && isHeldBack(due, progress) ? due : undefined;
  const step = isLesson(assignment)
    ? (reachable.find((step) => step === wanted) ?? (awaited ? reachable.at(-1) : due))
    : awaited
      ? undefined
      : 'games';
  // Only the pupil moves on, so that they have time to read a solution.
  useLayoutEffect(() => void (isLesson(assignment) && step && setQueryParams({ step })), [step, queryParam('step')]);

  const top = useRef<HTMLElement>(null);
  function openStep(next: Step, question?: Schemas['Question']): void {
    if (isLesson(assignment)) setQueryParams({ step: next, question: question?.id });
    moveFocus(top.current);
    onStep?.();
  }
  const next = isLesson(assignment) && step && reachable[reachable.indexOf(step) + 1];
  const nextStepButton = next ? (
    <button key={next} class="primary" onClick={({ detail }) => detail < 2 && openStep(next)}>
      {t('play.path.next', { step: t(`play.path.step.${next}`) })}
    </button>
  ) : (
    awaited && <AwaitedStep step={awaited} />
  );
  const session = room.table.session.value;
  const isBusy = Boolean(session && !session.result) || (step === due && step !== 'mark');
  const revealed = useTeachersLead({ progress, awaited, isBusy, open: openStep });
  const isPaused = assignment.pace.paused && assignment.stage === 'open';
  const classGameId = lessonSnapshot.value?.classGameId;
  const [isInClassGame, setInClassGame] = useState(false);
  const questions = step ? listQuestionsAt(step, assignment) : [];

  const game = room.games.find(({ id }) => id === assignment.game)!;
  const renderQuestion = (question: Schemas['Question']): JSX.Element => (
    <Question
      key={question.id}
      game={game}
      assignment={assignment}
      question={question}
      ask={game.asks.find(({ id }) => id === question.ask)}
      answer={findAnswer(question, progress!)}
      send={(value) => store.answer(question, value)}
    />
  );

  const lesson = (
    <>
      {isLesson(assignment) && progress && (
        <nav
          class={`row path-steps ${step === 'games' ? 'at-games' : ''}`}
          ref={top}
          tabIndex={-1}
          aria-label={t('play.path.steps')}
        >
          {steps.map((each) => (
            <button
              key={each}
              class={each === step ? 'choice' : ''}
              aria-pressed={each === step}
              disabled={!reachable.includes(each)}
              onClick={() => openStep(each)}
            >
              {t('play.path.chip', { step: t(`play.path.step.${each}`), done: isDone(each, progress) })}
            </button>
          ))}
        </nav>
      )}
      <Refusal text={refusal} />
      {revealed && queryParam('question') !== revealed.id && (
        <p class="row centred" role="status">
          <button onClick={() => openStep(revealed.when, revealed)}>{t('play.pace.see-solution')}</button>
        </p>
      )}
      {progress && (
        <NewComment
          progress={progress}
          isShown={({ id, when }) => step === 'mark' || (step === when && id === queryParam('question'))}
        />
      )}
      {awaited && !step && (
        <div class="stack narrow path">
          <h1>
            <bdi>{assignment.title}</bdi>
          </h1>
          <AwaitedStep step={awaited} />
        </div>
      )}
      {step === 'games' && isLesson(assignment) && assignment.games > 0 && (
        <p class="games-played" role="status">
          {describeGamesPlayed(assignment)}
        </p>
      )}
      <Room
        {...room}
        assignment={assignment}
        away={step !== 'games'}
        nextStepButton={nextStepButton}
        onProgress={noteSession}
      />
      {!isLesson(assignment) && assignment.mark !== null && !bare && <Mark assignment={assignment} />}
      {step && step !== 'games' && (
        <div class="stack narrow path">
          <h1>
            <bdi>{assignment.title}</bdi>
          </h1>
          {(assignment.stage !== 'open' || assignment.excused) && <p role="status">{describeLimits(assignment)}</p>}
          {step === 'instructions' && (
            <p class="card as-typed" dir="auto">
              {assignment.instructions}
            </p>
          )}
          {step === 'mark' && (
            <>
              {isOutOfAttempts(assignment) && <p>{describeGamesPlayed(assignment)}</p>}
              <Mark assignment={assignment} />
              {assignment.final && !bare && !previewing && <ClassBoard game={game} assignment={assignment} />}
              {assignment.questions.filter((question) => findAnswer(question, progress!)).map(renderQuestion)}
            </>
          )}
          {questions.length > 0 ? (
            <QuestionPager
              questions={questions}
              progress={progress!}
              renderQuestion={renderQuestion}
              nextStepButton={nextStepButton}
              onTurn={onStep}
            />
          ) : (
            nextStepButton && <div class="row centred">{nextStepButton}</div>
          )}
        </div>
      )}
      {footer?.(assignment)}
    </>
  );
  return (
    <>
      {classGameId && <ClassGame key={classGameId} id={classGameId} pace={assignment.pace} onShown={setInClassGame} />}
      {isPaused && !isInClassGame && <Paused />}
      <div class="unless-paused" hidden={isPaused || isInClassGame}>
        {lesson}
      </div>
    </>
  );
}

const describeGamesPlayed = (assignment: Schemas['Assignment']): string =>
  paragraph(
    t('play.path.games-played', {
      played: Math.min(assignment.gamesPlayed, assignment.games),
      games: assignment.games,
    }),
    isOutOfAttempts(assignment) && t('play.path.out-of-attempts'),
  );
