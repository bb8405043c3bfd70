import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';

type Question = Schemas['Question'];
type Pupil = Schemas['MemberResult'];

/** Each has a sign of its own, so that none is told apart by colour alone. */
const SIGNS = { right: '✓', wrong: '✗', waiting: '?', answered: '•', none: '' };

type Outcome = keyof typeof SIGNS;

export const OUTCOMES = Object.keys(SIGNS) as Outcome[];

/** What has become of one question for one pupil. */
export function findOutcome({ id, marked }: Question, { answers }: Pupil): Outcome {
  const answer = answers.find(({ questionId }) => questionId === id);
  if (!answer) return 'none';
  if (answer.correct === null) return marked ? 'waiting' : 'answered';
  return answer.correct ? 'right' : 'wrong';
}

/** How many answers to these questions wait for the teacher. */
export const countWaiting = (questions: Question[], pupils: Pupil[]): number =>
  questions.flatMap((question) => pupils.filter((pupil) => findOutcome(question, pupil) === 'waiting')).length;

/** Without a `label`, it is hidden from a screen reader. */
export const OutcomeSign = ({ outcome, label }: { outcome: Outcome; label?: string }): JSX.Element => (
  <span class={`outcome ${outcome}-outcome`} role="img" aria-label={label} title={label} aria-hidden={!label}>
    {SIGNS[outcome]}
  </span>
);
