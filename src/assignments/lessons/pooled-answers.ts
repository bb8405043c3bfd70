import { requireGame } from '../../catalogue/catalogue.js';
import type { AnswerCountDto, PooledQuestionDto } from '../../catalogue/play.dto.js';
import type { Meaning } from '../../domain/lessons/questions.js';
import { sum } from '../../domain/numbers.js';
import type { Database } from '../../platform/database/database.js';
import type { OwnAssignment } from '../own-assignments.store.js';
import { seesSolution } from '../roles.js';
import { readAnswerCounts, type AnswerCount } from './answers.store.js';
import { getQuestions } from './questions.js';

/**
 * What the class's present members have answered. While the theory is hidden from the caller, nothing here, not even
 * the order, depends on what is right or best.
 */
export async function readPooledAnswers(
  db: Database,
  assignment: OwnAssignment,
  { withWrittenAnswers }: { withWrittenAnswers: boolean },
): Promise<(readerId: string) => PooledQuestionDto[]> {
  const forTeacher = assignment.role === 'teacher';
  const questions = getQuestions(assignment).filter(({ kind }) => forTeacher || kind !== 'text');
  if (!questions.length) return () => [];
  const rows = await readAnswerCounts(db, assignment, {
    questionIds: questions.map(({ id }) => id),
    onlyCountedIds: questions.filter(({ kind }) => kind === 'text' && !withWrittenAnswers).map(({ id }) => id),
  });
  return (readerId) =>
    questions.flatMap(({ id, kind }) => {
      const own = rows.filter(({ questionId }) => questionId === id);
      // A pupil sees the class's answers only after giving their own.
      if (!forTeacher && !own.some(({ playerIds }) => playerIds.includes(readerId))) return [];
      const answers = kind === 'strategy' ? listStrategies(own, assignment, id) : listValues(own, forTeacher);
      return { id, count: sum(own.map(({ count }) => count)), answers };
    });
}

const listValues = (rows: AnswerCount[], forTeacher: boolean): AnswerCountDto[] =>
  rows
    .filter(({ meaning }) => meaning !== null)
    .map(({ meaning, count, right, typed }) => ({
      value: JSON.parse(meaning!) as Meaning,
      count,
      ...(forTeacher && { right, typed: typed?.trim() }),
    }))
    .sort(({ value: a }, { value: b }) => (typeof a === 'number' ? a - Number(b) : 0));

function listStrategies(rows: AnswerCount[], assignment: OwnAssignment, questionId: string): AnswerCountDto[] {
  const strategies = rows.map(({ meaning, count, mean }) => ({ value: JSON.parse(meaning!) as object, count, mean }));
  if (!seesSolution(assignment, questionId)) return strategies.map((strategy) => ({ ...strategy, mean: null }));
  const direction = requireGame(assignment.game).score.best === 'low' ? 1 : -1;
  return strategies.sort((a, b) => direction * (a.mean! - b.mean!));
}
