import type { Game, Typed } from '../game.js';
import { LARGEST_TOLERANCE } from '../limits.js';
import { joinWithOr, say, type Sentence } from '../sentence.js';
import { allow, invalid, type Refused, type Verdict } from '../verdict.js';
import { isCloseEnough, roundOffNoise, type Reading } from './closeness.js';
import type { Notation } from './notation.js';
import type { Ask } from './teaching.js';
import type { Tool } from './tools.js';
import { readNumber } from './typed-number.js';
import type { When } from './unit-plan.js';

export const QUESTION_KINDS = ['text', 'choice', 'number', 'position', 'strategy'] as const;

export interface Question {
  kind: (typeof QUESTION_KINDS)[number];
  when: When;
  prompt?: string;
  options?: string[];
  /** An index, or a number, or text that reads as the same number in every notation. */
  answer?: number | string;
  tolerance?: number;
  /** For `text`: the teacher judges each answer, and it counts in the mark. It is never stored as false. */
  marked?: boolean;
  /** The teacher's own words, to go with the solution. */
  explanation?: string;
  position?: object;
  ask?: string;
  /** Any kind may have one. It has no bearing on the answer or its mark. */
  opens?: Tool;
}

/** A question as a teacher sent it. Its tolerance may still be text. */
export type DraftQuestion = Omit<Question, 'tolerance'> & { tolerance?: number | string };

/** What a question is about. */
export interface Subject {
  game: Game;
  rules: object;
}

/** Text, a number, a move or a strategy. */
export type Meaning = string | number | object;

/** A pupil's answer as it was read. It can be marked again without knowing how that pupil writes numbers. */
export interface ParsedAnswer {
  meaning: Meaning;
  /** Empty unless it is a typed number. */
  readings: Reading[];
}

export interface Solution {
  /** An index, a number in whole units, or the moves that tie for best. Null if there is no right answer. */
  right: number | Typed[] | null;
  explanation: Sentence[] | string | null;
}

const FIELDS: Record<Question['kind'], { needs: (keyof Question)[]; may: (keyof Question)[] }> = {
  text: { needs: ['prompt'], may: ['marked', 'explanation'] },
  choice: { needs: ['prompt', 'options'], may: ['answer', 'explanation'] },
  number: { needs: ['prompt'], may: ['answer', 'tolerance', 'explanation'] },
  position: { needs: ['position', 'ask'], may: ['prompt', 'tolerance', 'explanation'] },
  strategy: { needs: ['prompt'], may: ['explanation'] },
};

export const findAsk = ({ game }: Subject, { ask }: Question): Ask | undefined =>
  game.teaching.asks.find(({ id }) => id === ask);

export const isMarked = (subject: Subject, question: Question): boolean =>
  findAsk(subject, question)?.marked ?? question.marked ?? question.answer !== undefined;

/** Checks that a well-shaped question makes sense, and gives it in its stored form. */
export function normaliseQuestion(subject: Subject, question: DraftQuestion, notation: Notation): Verdict<Question> {
  const { kind, when, opens, ...fields } = question;
  const { needs, may } = FIELDS[kind];
  const given = (Object.keys(fields) as (keyof Question)[]).filter((field) => question[field] !== undefined);
  const missing = needs.find((field) => !given.includes(field));
  if (missing) return invalid(missing, say('field.missing', { field: missing }));
  const stray = given.find((field) => ![...needs, ...may].includes(field));
  if (stray) return invalid(stray, say('question.stray-field', { kind, field: stray }));

  const { tolerance, ...rest } = question;
  const settled = settleAnswer(subject, rest, notation);
  if (!settled.ok || tolerance === undefined) return settled;
  if (typeof tolerance === 'number') return allow({ ...settled.value, tolerance });

  const { number, fault } = readNumber(tolerance.replace(/^\s*(±|\+\/?-)/, ''), notation);
  if (fault) return invalid('tolerance', fault);
  if (number.value < 0 || number.value > LARGEST_TOLERANCE)
    return invalid(
      'tolerance',
      say('field.decimal', { field: 'tolerance', least: 0, most: LARGEST_TOLERANCE, example: 0.01 }),
    );
  // Of 370, "2%" could mean 0.02 or 7.4.
  if (number.hasPercentSign && !asksForChance(subject, settled.value, notation))
    return invalid('tolerance', say('question.percent-tolerance'));
  return allow({ ...settled.value, tolerance: number.value });
}

function settleAnswer(subject: Subject, question: Question, notation: Notation): Verdict<Question> {
  const { kind, options, answer } = question;
  if (kind === 'position') return findAskFault(subject, question) ?? allow(question);
  // The teacher is promised each answer's exact mean.
  if (kind === 'strategy' && subject.game.coach.findEvaluationFault?.(subject.rules))
    return invalid('kind', say('question.no-exact-mean'));
  if (answer === undefined) return allow(question);
  if (options) return isIndex(answer, options) ? allow(question) : refuseOption('answer', options);
  if (typeof answer === 'number') return allow(question);
  const { number, fault } = readNumber(answer, notation);
  if (fault) return invalid('answer', fault);
  // What 1,250 or "2 mil" meant must not change when the question goes to a colleague in another country.
  const abroad = readNumber(answer, {
    decimalSign: notation.decimalSign === '.' ? ',' : '.',
    words: { ...notation.words, thousand: [] },
  });
  return allow(abroad.number?.value === number.value ? question : { ...question, answer: number.value });
}

/** Whether the answer lies between 0 and 1. It does not solve a position, which may be slow. */
function asksForChance(subject: Subject, question: Question, notation: Notation): boolean {
  const ask = findAsk(subject, question);
  if (ask) return ask.form === 'chance';
  const { right } = solveQuestion(subject, question, notation);
  return typeof right === 'number' && right >= 0 && right <= 1;
}

function findAskFault(subject: Subject, question: Question): Refused | undefined {
  const ask = findAsk(subject, question);
  const known = joinWithOr(subject.game.teaching.asks.map(({ id }) => id));
  if (!ask) return invalid('ask', say('field.choose', { field: 'ask', known }));
  const refusal = ask.findFault(subject.rules, question.position!)?.refusal;
  return refusal && invalid('field' in refusal ? `position.${refusal.field}` : 'position', refusal.reason);
}

export function solveQuestion(subject: Subject, question: Question, notation: Notation): Solution {
  const { options, answer, explanation } = question;
  const solved = findAsk(subject, question)?.solve(subject.rules, question.position!);
  if (solved) return { right: solved.right, explanation: explanation ?? solved.explanation };
  if (answer === undefined) return { right: null, explanation: explanation ?? null };
  const typed = typeof answer === 'string' ? readNumber(answer, notation).number! : undefined;
  const right = typed?.value ?? (answer as number);
  const plainly = options
    ? say('question.why.option', { option: options[right]! })
    : typed && typed.form !== 'decimal'
      ? say('question.why.as-typed', { typed: answer, value: right })
      : say('question.why.number', { value: right });
  return { right, explanation: explanation ?? [plainly] };
}

/** Reads what a pupil gave, for any kind of question but `strategy`. Nothing in the result depends on what is right. */
export function readAnswer(
  subject: Subject,
  question: Question,
  value: unknown,
  notation: Notation,
): Verdict<ParsedAnswer> {
  const means = (meaning: Meaning, readings: Reading[] = []): Verdict<ParsedAnswer> => allow({ meaning, readings });
  const { kind, options } = question;
  if (options) return isIndex(value, options) ? means(value) : refuseOption('value', options);
  if (kind === 'text') {
    const text = typeof value === 'string' && value.trim();
    return text ? means(text) : invalid('value', say('question.no-text'));
  }
  const moves = findAsk(subject, question)?.moves?.(subject.rules, question.position!);
  if (moves) {
    const move = moves.find((move) => isSameMove(move, value));
    return move ? means(move) : invalid('value', say('question.no-move'));
  }
  const text = typeof value === 'number' ? writeNumber(value, notation) : value;
  const { number, fault } = readNumber(typeof text === 'string' ? text : '', notation);
  return fault ? invalid('value', fault) : means(roundOffNoise(number.value), number.readings);
}

/** What answers are marked against. */
export interface MarkingKey extends Pick<Solution, 'right'>, Pick<Question, 'tolerance'> {
  /** The fractions that a right answer with dots, such as 0.142857..., may also stand for. */
  fractions: number[];
}

export function findMarkingKey(subject: Subject, question: Question, notation: Notation): MarkingKey {
  const { answer, tolerance } = question;
  const { right } = solveQuestion(subject, question, notation);
  const readings = typeof answer === 'string' ? readNumber(answer, notation).number!.readings : [];
  const fractions = readings.filter(({ value, isFraction }) => isFraction && value !== right).map(({ value }) => value);
  return { right, tolerance, fractions };
}

/** Null where the question has no right answer. */
export function markAnswer(
  { meaning, readings }: ParsedAnswer,
  { right, tolerance, fractions }: MarkingKey,
): boolean | null {
  if (right === null) return null;
  if (Array.isArray(right)) return right.some((best) => isSameMove(best, meaning));
  if (!readings.length) return meaning === right;
  return isCloseEnough(readings, right, tolerance) || fractions.some((exact) => isCloseEnough(readings, exact, 0));
}

/** Whether answers that were given to the first would mean the same for the second, though they may be marked otherwise. */
export function asksTheSame(before: Question, after: Question): boolean {
  const describeSense = ({ kind, when, options, position, ask }: Question): string =>
    toCanonicalJson({ kind, when, options: options?.length, position, ask });
  // An answer is an option's place, so an option that moved would change what pupils had said.
  const hasMoved = (option: string, index: number): boolean =>
    option !== after.options?.[index] && !!after.options?.includes(option);
  return describeSense(before) === describeSense(after) && !before.options?.some(hasMoved);
}

const writeNumber = (value: number, { decimalSign }: Notation): string =>
  value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 }).replace('.', decimalSign);

const isIndex = (value: unknown, options: string[]): value is number =>
  Number.isInteger(value) && (value as number) in options;

const refuseOption = (field: string, options: string[]): Refused =>
  invalid(field, say('question.no-option', { field, last: options.length - 1 }));

/** A move may name its seat, and list its pieces in any order. */
const isSameMove = (move: Typed, given: unknown): boolean =>
  toCanonicalJson(move) === toCanonicalJson({ ...Object(given), seat: undefined });

const toCanonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => {
    if (Array.isArray(part))
      return part
        .map((item) => toCanonicalJson(item))
        .sort()
        .join();
    return part && typeof part === 'object' ? Object.fromEntries(Object.entries(part).sort(compareKeys)) : part;
  });

const compareKeys = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
