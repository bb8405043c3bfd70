import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { moveFocus } from '../../common/parts.js';
import { PupilName, pupilName } from '../../common/pupil-name.js';
import { getGamePages } from '../../games/registry.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { useAnswers } from '../queries.js';
import { QueryError } from '../query-error.js';
import { getPrompt } from '../questions/words.js';
import { Feedback } from './feedback.js';
import { GivenAnswer } from './given-answer.js';
import { countWaiting } from './outcomes.js';
import { RevealButton } from './reveal-button.js';

interface Props extends AssignmentView {
  pace: Schemas['Pace'];
  pupils: Schemas['MemberResult'][];
  /** By default, the first question that has an answer waiting. */
  questionId?: string;
}

/** One question for the whole class. The assignment must have at least one. */
export function Marking({ questionId, ...props }: Props): JSX.Element {
  const { assignment, game, pace, pupils } = props;
  const { questions, rules, showTheory } = assignment;
  // It is chosen once, so that marking its last answer does not turn the page.
  const [firstWaitingId] = useState(() => questions.find((each) => countWaiting([each], pupils))?.id);
  const question = questions.find(({ id }) => id === (questionId ?? firstWaitingId)) ?? questions[0]!;
  const { Position } = getGamePages(game.id);
  return (
    <section class="card stack marking">
      <nav class="row tab-links" aria-label={t('teach.marking.questions')}>
        {questions.map((each, index) => (
          <Link
            key={each.id}
            class="button"
            href={`/marking/${each.id}`}
            replace
            aria-current={each === question || undefined}
          >
            {t('teach.marking.question', { number: index + 1, waiting: countWaiting([each], pupils) })}
          </Link>
        ))}
      </nav>
      <div class="row spread">
        <h2 class="as-typed" dir="auto">
          {getPrompt(game, question)}
        </h2>
        {!showTheory && (
          <RevealButton key={question.id} assignmentId={assignment.id} questionId={question.id} pace={pace}>
            {t('teach.marking.reveal')}
          </RevealButton>
        )}
      </div>
      {question.position && <Position rules={rules} position={question.position} />}
      {question.explanation && (
        <p class="as-typed exact-answer" dir="auto">
          {question.explanation}
        </p>
      )}
      <ClassAnswers key={question.id} {...props} question={question} />
    </section>
  );
}

/** They are in the order in which they came, so a new one never moves the one that is being marked. */
function ClassAnswers({ assignment, game, pupils, question }: Props & { question: Schemas['Question'] }): JSX.Element {
  const { data: answers, error } = useAnswers(assignment.id, { questionId: question.id });
  const isMarked = answers?.some(({ correct, awaitsMarking }) => correct !== null || awaitsMarking);
  return (
    <>
      <QueryError error={error} />
      {answers && (
        <p class="hint">
          {t('teach.marking.answered', { answered: answers.length, pupils: pupils.length })}{' '}
          {isMarked && <span class="key-hint">{t('teach.marking.keys')}</span>}
        </p>
      )}
      <ul class="class-answers" onKeyDown={markByKey}>
        {answers?.map((answer) => {
          const pupil = pupils.find(({ playerId }) => playerId === answer.playerId);
          return (
            pupil && (
              <li key={answer.playerId}>
                <div role="group" aria-label={pupilName(pupil)} tabIndex={-1}>
                  <strong class="who">
                    <PupilName pupil={pupil} />
                  </strong>
                  <GivenAnswer game={game} question={question} answer={answer} />
                  <Feedback assignmentId={assignment.id} answer={answer} />
                </div>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

/** Keys go by their place, since a French keyboard needs Shift for its digits and an Arabic one may type others. */
const VERDICT_KEYS: Record<string, string> = { Digit1: 'right', Numpad1: 'right', Digit2: 'wrong', Numpad2: 'wrong' };

/** 1 and 2 mark the answer that has the focus, and go on to the next. The arrows only move. */
function markByKey(event: KeyboardEvent): void {
  const { key, code, altKey, ctrlKey, metaKey, repeat } = event;
  const target = event.target as HTMLElement;
  if (altKey || ctrlKey || metaKey || target.closest('form')) return;
  const verdict = VERDICT_KEYS[code];
  if (!verdict && key !== 'ArrowDown' && key !== 'ArrowUp') return;
  event.preventDefault();
  // A key that is held down must not mark the whole class.
  if (verdict && repeat) return;
  const row = target.closest('li')!;
  if (verdict) row.querySelector<HTMLElement>(`.verdict-${verdict}`)?.click();
  const next = !verdict && key === 'ArrowUp' ? row.previousElementSibling : row.nextElementSibling;
  moveFocus(next?.querySelector('button'));
}
