import type { Game, Typed } from '../game.js';
import { anyOf, say, type Sentence } from '../sentence.js';
import { allow, invalid, type Refused, type Verdict } from '../verdict.js';
import { isCloseEnough, withoutNoise } from './closeness.js';
import type { Ask } from './teaching.js';
import { readNumber, type Notation } from './typed-number.js';
import type { When } from './unit-plan.js';

export const QUESTION_KINDS = ['text', 'choice', 'number', 'position'] as const;

export interface Question {
  kind: (typeof QUESTION_KINDS)[number];
  when: When;
  prompt?: string;
  options?: string[];
  /** An index, or a number, or text that reads as the same number in every notation. */
  answer?: number | string;
  tolerance?: number;
  /** The teacher's own words, to go with the solution. */
  explanation?: string;
  position?: object;
  ask?: string;
}

/** What a question is about. */
export interface Subject {
  game: Game;
  rules: object;
}

export type Meaning = string | number | Typed;

export interface Solution {
  /** An index, a number in whole units, or the moves that tie for best. Null if there is no right answer. */
  right: number | Typed[] | null;
  explanation: Sentence[] | string | null;
}

const FIELDS: Record<Question['kind'], { needs: (keyof Question)[]; may: (keyof Question)[] }> = {
  text: { needs: ['prompt'], may: ['explanation'] },
  choice: { needs: ['prompt', 'options'], may: ['answer', 'explanation'] },
  number: { needs: ['prompt'], may: ['answer', 'tolerance', 'explanation'] },
  position: { needs: ['position', 'ask'], may: ['prompt', 'tolerance', 'explanation'] },
};

export const askOf = ({ game }: Subject, { ask }: Question): Ask | undefined =>
  game.teaching.asks.find(({ id }) => id === ask);

export const isMarked = (subject: Subject, question: Question): boolean =>
  askOf(subject, question)?.marked ?? question.answer !== undefined;

/** Checks that a well-shaped question makes sense, and gives it in its stored form. */
export function settleQuestion(subject: Subject, question: Question, notation: Notation): Verdict<Question> {
  const { kind, when, ...fields } = question;
  const { needs, may } = FIELDS[kind];
  const given = (Object.keys(fields) as (keyof Question)[]).filter((field) => question[field] !== undefined);
  const missing = needs.find((field) => !given.includes(field));
  if (missing) return invalid(missing, say('field.missing', { field: missing }));
  const stray = given.find((field) => ![...needs, ...may].includes(field));
  if (stray) return invalid(stray, say('question.stray-field', { kind, field: stray }));

  const { options, answer } = question;
  if (kind === 'position') return whyNotAsk(subject, question) ?? allow(question);
  if (answer === undefined) return allow(question);
  if (options) return isIndex(answer, options) ? allow(question) : notAnOption('answer', options);
  if (typeof answer === 'number') return allow(question);
  const read = readNumber(answer, notation);
  if (!read) return notANumber('answer');
  // What 1,250 meant must not change when the question goes to a colleague in another country.
  const abroad = readNumber(answer, { ...notation, decimalSign: notation.decimalSign === '.' ? ',' : '.' });
  return allow(abroad?.value === read.value ? question : { ...question, answer: read.value });
}

function whyNotAsk(subject: Subject, question: Question): Refused | undefined {
  const ask = askOf(subject, question);
  const known = anyOf(subject.game.teaching.asks.map(({ id }) => id));
  if (!ask) return invalid('ask', say('field.choose', { field: 'ask', known }));
  const refusal = ask.whyNot(subject.rules, question.position!)?.refusal;
  return refusal && invalid('field' in refusal ? `position.${refusal.field}` : 'position', refusal.reason);
}

export function solutionTo(subject: Subject, question: Question, notation: Notation): Solution {
  const { options, answer, explanation } = question;
  const solved = askOf(subject, question)?.solve(subject.rules, question.position!);
  if (solved) return { right: solved.right, explanation: explanation ?? solved.explanation };
  if (answer === undefined) return { right: null, explanation: explanation ?? null };
  const typed = typeof answer === 'string' ? readNumber(answer, notation)! : undefined;
  const right = typed?.value ?? (answer as number);
  const plainly = options
    ? say('question.why.option', { option: options[right]! })
    : typed && typed.form !== 'decimal'
      ? say('question.why.as-typed', { typed: answer, value: right })
      : say('question.why.number', { value: right });
  return { right, explanation: explanation ?? [plainly] };
}

/** Reads and marks what a pupil gave. */
export function judgeAnswer(
  subject: Subject,
  question: Question,
  value: unknown,
  notation: Notation,
): Verdict<{ meaning: Meaning; correct: boolean | null }> {
  const { right } = solutionTo(subject, question, notation);
  const judged = (meaning: Meaning, isRight: () => boolean): Verdict<{ meaning: Meaning; correct: boolean | null }> =>
    allow({ meaning, correct: right === null ? null : isRight() });

  const { kind, options, tolerance } = question;
  if (options) return isIndex(value, options) ? judged(value, () => value === right) : notAnOption('value', options);
  if (kind === 'text') {
    const text = typeof value === 'string' && value.trim();
    return text ? allow({ meaning: text, correct: null }) : invalid('value', say('question.no-text'));
  }
  const moves = askOf(subject, question)?.moves?.(subject.rules, question.position!);
  if (moves) {
    const move = moves.find((move) => isSameMove(move, value));
    if (!move) return invalid('value', say('question.no-move'));
    return judged(move, () => (right as Typed[]).some((best) => isSameMove(best, move)));
  }
  const text = typeof value === 'number' ? plainText(value, notation) : value;
  const typed = typeof text === 'string' && readNumber(text, notation);
  if (!typed) return notANumber('value');
  return judged(withoutNoise(typed.value), () => isCloseEnough(typed, right as number, tolerance));
}

/** Whether the same answers would be right, so that at most the words have changed. */
export function isReworded(before: Question, after: Question): boolean {
  const sense = ({ kind, when, options, answer, tolerance, position, ask }: Question): string =>
    inOneOrder({ kind, when, options: options?.length, answer, tolerance, position, ask });
  // An answer is an option's place, so an option that moved would change what pupils had said.
  const hasMoved = (option: string, index: number): boolean =>
    option !== after.options?.[index] && !!after.options?.includes(option);
  return sense(before) === sense(after) && !before.options?.some(hasMoved);
}

const plainText = (value: number, { decimalSign }: Notation): string =>
  value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 }).replace('.', decimalSign);

const isIndex = (value: unknown, options: string[]): value is number =>
  Number.isInteger(value) && (value as number) in options;

const notAnOption = (field: string, options: string[]): Refused =>
  invalid(field, say('question.no-option', { field, last: options.length - 1 }));

const notANumber = (field: string): Refused => invalid(field, say('question.no-number'));

/** A move may name its seat, and list its pieces in any order. */
const isSameMove = (move: Typed, given: unknown): boolean =>
  inOneOrder(move) === inOneOrder({ ...Object(given), seat: undefined });

const inOneOrder = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => {
    if (Array.isArray(part))
      return part
        .map((item) => inOneOrder(item))
        .sort()
        .join();
    return part && typeof part === 'object' ? Object.fromEntries(Object.entries(part).sort(byKey)) : part;
  });

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
