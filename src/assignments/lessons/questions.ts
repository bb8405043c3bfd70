import { v7 as uuid } from 'uuid';
import { requireGame } from '../../catalogue/catalogue.js';
import { gameShapes } from '../../catalogue/games/registry.js';
import { parseCustomStrategy } from '../../catalogue/strategies.js';
import type { MarkScheme, Weights } from '../../domain/lessons/marking.js';
import {
  findAsk,
  normaliseQuestion,
  readAnswer,
  solveQuestion,
  type ParsedAnswer,
  type Question,
  type Subject,
} from '../../domain/lessons/questions.js';
import type { Notation } from '../../domain/lessons/notation.js';
import { say } from '../../domain/sentence.js';
import type { Assignment } from '../../generated/prisma/client.js';
import { validateDto } from '../../platform/http/validation.js';
import { buildNotation } from '../../platform/notation.js';
import { checkListEntry, checkBodyPart, invalidField, unwrapVerdict } from '../../platform/problem.js';
import type { Reader } from '../../platform/reader.js';
import { translateSentence } from '../../platform/wording.js';
import { NewQuestionDto, type QuestionDto, type SolutionDto } from './questions.dto.js';

export type StoredQuestion = Question & { id: string };

export type Lesson = MarkScheme & { questions: StoredQuestion[] };

export const getQuestions = ({ questions }: Pick<Assignment, 'questions'>): StoredQuestion[] =>
  questions as unknown as StoredQuestion[];

/** The columns from which a mark is worked out. */
export const SCHEME_COLUMNS = {
  game: true,
  rules: true,
  games: true,
  markedQuestions: true,
  marking: true,
  realDice: true,
} as const;

export const getMarkScheme = (assignment: Pick<Assignment, keyof typeof SCHEME_COLUMNS>): MarkScheme => ({
  game: requireGame(assignment.game),
  rules: assignment.rules as object,
  games: assignment.games,
  markedQuestions: assignment.markedQuestions,
  weights: assignment.marking as Weights,
  realDice: assignment.realDice,
});

export const toLesson = (assignment: Assignment): Lesson => ({
  ...getMarkScheme(assignment),
  questions: getQuestions(assignment),
});

const toJsonWithoutNulls = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value, (_, part: unknown) => part ?? undefined)) as T;

/** Validates a question from a request, and returns it as plain JSON without its null fields. */
export function parseQuestion(
  subject: Subject,
  { id, moves, mustBeExact, ...asked }: NewQuestionDto,
  notation: Notation,
): Question {
  const shape = gameShapes[subject.game.id]!.question;
  const position = asked.position && checkBodyPart('position', 'position', () => validateDto(shape, asked.position!));
  const draft = { ...asked, when: asked.when ?? 'before', marked: asked.marked || undefined, position };
  return unwrapVerdict(normaliseQuestion(subject, toJsonWithoutNulls(draft), notation));
}

/**
 * Validates a request's questions. One keeps its id only if the assignment already had it, and any other gets a new id.
 */
export function parseQuestions(
  subject: Subject,
  bodies: object[],
  notation: Notation,
  before: StoredQuestion[],
): StoredQuestion[] {
  const kept = new Set<string>();
  return bodies.map((body, index) =>
    checkListEntry('questions', index, () => {
      const asked = validateDto(NewQuestionDto, body);
      const { id = uuid() } = before.find(({ id }) => id === asked.id?.toLowerCase()) ?? {};
      if (kept.has(id)) throw invalidField('id', say('question.same-id'));
      kept.add(id);
      return { id, ...parseQuestion(subject, asked, notation) };
    }),
  );
}

/** Checks the `value` that a pupil gave for a question, and says what it means. */
export function parseAnswer(subject: Subject, question: Question, value: unknown, notation: Notation): ParsedAnswer {
  if (question.kind === 'strategy') return { meaning: parseCustomStrategy(subject, value, 'value'), readings: [] };
  return unwrapVerdict(readAnswer(subject, question, value, notation));
}

/** An answer is kept as it was given, except that a move takes its usual form, and a null counts as left out. */
export function toStoredValue({ kind }: Question, value: unknown, { meaning }: ParsedAnswer): unknown {
  if (kind === 'strategy') return toJsonWithoutNulls(value);
  return typeof value === 'object' ? meaning : value;
}

export const listQuestionMoves = (subject: Subject, question: Question): object[] | undefined =>
  findAsk(subject, question)?.moves?.(subject.rules, question.position!);

export function toQuestionDto(subject: Subject, question: StoredQuestion, forTeacher: boolean): QuestionDto {
  const { id, kind, when, prompt, options, position, ask, opens, marked, answer, tolerance, explanation } = question;
  const mustBeExact = tolerance === 0 || undefined;
  const shown = {
    id,
    kind,
    when,
    prompt,
    options,
    position,
    ask,
    opens,
    marked,
    mustBeExact,
    moves: listQuestionMoves(subject, question),
  };
  return forTeacher ? { ...shown, answer, tolerance, explanation } : shown;
}

export function toSolutionDto(subject: Subject, question: Question, reader: Reader): Omit<SolutionDto, 'correct'> {
  const { right, explanation } = solveQuestion(subject, question, buildNotation(reader));
  return {
    solution: Array.isArray(right) ? right[0]! : right,
    explanation: Array.isArray(explanation) ? translateSentence(explanation, reader) : explanation,
  };
}
