import { v7 as uuid } from 'uuid';
import { gameCalled } from '../../catalogue/catalogue.js';
import { gameShapes } from '../../catalogue/games/registry.js';
import type { Scheme, Weights } from '../../domain/lessons/marking.js';
import { askOf, settleQuestion, solutionTo, type Question, type Subject } from '../../domain/lessons/questions.js';
import type { Notation } from '../../domain/lessons/notation.js';
import { say } from '../../domain/sentence.js';
import type { Assignment } from '../../generated/prisma/client.js';
import { validated } from '../../platform/http/validation.js';
import { notationOf } from '../../platform/notation.js';
import { asEntry, asPart, invalidField, orRefuse } from '../../platform/problem.js';
import type { Reader } from '../../platform/reader.js';
import { inWords } from '../../platform/wording.js';
import { NewQuestionDto, type QuestionDto, type SolutionDto } from './questions.dto.js';

export type SetQuestion = Question & { id: string };

export type Lesson = Scheme & { questions: SetQuestion[] };

export const questionsOf = ({ questions }: Pick<Assignment, 'questions'>): SetQuestion[] =>
  questions as unknown as SetQuestion[];

/** The columns from which a mark is worked out. */
export const SCHEME_COLUMNS = { game: true, rules: true, games: true, markedQuestions: true, marking: true } as const;

export const schemeOf = (assignment: Pick<Assignment, keyof typeof SCHEME_COLUMNS>): Scheme => ({
  game: gameCalled(assignment.game),
  rules: assignment.rules as object,
  games: assignment.games,
  markedQuestions: assignment.markedQuestions,
  weights: assignment.marking as Weights,
});

export const lessonOf = (assignment: Assignment): Lesson => ({
  ...schemeOf(assignment),
  questions: questionsOf(assignment),
});

/** Validates a question from a request, and returns it as plain JSON without its null fields. */
const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value, (_, part: unknown) => part ?? undefined)) as T;

export function questionAsked(
  subject: Subject,
  { id, moves, mustBeExact, ...asked }: NewQuestionDto,
  notation: Notation,
): Question {
  const shape = gameShapes[subject.game.id]!.question;
  const position = asked.position && asPart('position', 'position', () => validated(shape, asked.position!));
  return orRefuse(settleQuestion(subject, plain({ ...asked, when: asked.when ?? 'before', position }), notation));
}

/**
 * Validates a request's questions. One keeps its id only if the assignment already had it, and any other gets a new id.
 */
export function questionsAsked(
  subject: Subject,
  bodies: object[],
  notation: Notation,
  before: SetQuestion[],
): SetQuestion[] {
  const kept = new Set<string>();
  return bodies.map((body, index) =>
    asEntry('questions', index, () => {
      const asked = validated(NewQuestionDto, body);
      const { id = uuid() } = before.find(({ id }) => id === asked.id?.toLowerCase()) ?? {};
      if (kept.has(id)) throw invalidField('id', say('question.same-id'));
      kept.add(id);
      return { id, ...questionAsked(subject, asked, notation) };
    }),
  );
}

export const movesFor = (subject: Subject, question: Question): object[] | undefined =>
  askOf(subject, question)?.moves?.(subject.rules, question.position!);

export function questionView(subject: Subject, question: SetQuestion, forTeacher: boolean): QuestionDto {
  const { id, kind, when, prompt, options, position, ask, answer, tolerance, explanation } = question;
  const mustBeExact = tolerance === 0 || undefined;
  const shown = { id, kind, when, prompt, options, position, ask, mustBeExact, moves: movesFor(subject, question) };
  return forTeacher ? { ...shown, answer, tolerance, explanation } : shown;
}

export function solutionView(subject: Subject, question: Question, reader: Reader): Omit<SolutionDto, 'correct'> {
  const { right, explanation } = solutionTo(subject, question, notationOf(reader));
  return {
    solution: Array.isArray(right) ? right[0]! : right,
    explanation: Array.isArray(explanation) ? inWords(explanation, reader) : explanation,
  };
}
