import type { PooledQuestionDto } from '../../catalogue/play.dto.js';
import type { Meaning } from '../../domain/lessons/questions.js';
import { sum } from '../../domain/numbers.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import type { Database } from '../../platform/database/database.js';
import type { OwnAssignment } from '../own-assignments.store.js';
import { countAnswers } from './answers.store.js';
import { getQuestions } from './questions.js';

/** What the class's present members have answered. Nothing here, not even the order, depends on what is right. */
export async function poolAnswers(
  db: Database,
  caller: PlayerOrSite,
  assignment: OwnAssignment,
  { withWrittenAnswers }: { withWrittenAnswers: boolean },
): Promise<PooledQuestionDto[]> {
  const forTeacher = assignment.role === 'teacher';
  const questions = getQuestions(assignment).filter(({ kind }) => forTeacher || kind !== 'text');
  if (!questions.length) return [];
  const rows = await countAnswers(db, assignment, {
    callerId: caller.id,
    questionIds: questions.map(({ id }) => id),
    onlyCountedIds: questions.filter(({ kind }) => kind === 'text' && !withWrittenAnswers).map(({ id }) => id),
  });
  return questions.flatMap(({ id }) => {
    const own = rows.filter(({ questionId }) => questionId === id);
    // A pupil sees the class's answers only after giving their own.
    if (!forTeacher && !own.some(({ includesCaller }) => includesCaller)) return [];
    const answers = own
      .flatMap(({ meaning, count }) => (meaning === null ? [] : { value: JSON.parse(meaning) as Meaning, count }))
      .sort(({ value: a }, { value: b }) => (typeof a === 'number' ? a - Number(b) : 0));
    return { id, count: sum(own.map(({ count }) => count)), answers };
  });
}
