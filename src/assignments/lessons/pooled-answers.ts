import type { PooledQuestionDto } from '../../catalogue/play.dto.js';
import { teaches } from '../../classes/roles.js';
import type { Meaning } from '../../domain/lessons/questions.js';
import { sum } from '../../domain/numbers.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import type { Database } from '../../platform/database/database.js';
import type { OwnAssignment } from '../roles.js';
import { questionsOf } from './questions.js';

/** What the class's present members have answered. Nothing here, not even the order, depends on what is right. */
export async function pooledAnswers(
  db: Database,
  caller: PlayerOrSite,
  assignment: OwnAssignment,
  { withWrittenAnswers }: { withWrittenAnswers: boolean },
): Promise<PooledQuestionDto[]> {
  const forTeacher = teaches(caller, assignment.class);
  const questions = questionsOf(assignment).filter(({ kind }) => forTeacher || kind !== 'text');
  if (!questions.length) return [];
  const onlyCounted = questions.filter(({ kind }) => kind === 'text' && !withWrittenAnswers).map(({ id }) => id);
  const rows = await db.$queryRaw<{ id: string; meaning: string | null; count: number; mine: boolean }[]>`
    SELECT question_id AS id, CASE WHEN question_id <> ALL (${onlyCounted}::uuid[]) THEN meaning END AS meaning,
      count(*)::int, bool_or(player_id = ${caller.id}::uuid) AS mine
    FROM answers JOIN members USING (player_id)
    WHERE assignment_id = ${assignment.id}::uuid AND class_id = ${assignment.classId}::uuid
      AND question_id = ANY (${questions.map(({ id }) => id)}::uuid[])
    GROUP BY 1, 2 ORDER BY 2`;
  return questions.flatMap(({ id }) => {
    const own = rows.filter((row) => row.id === id);
    if (!forTeacher && !own.some(({ mine }) => mine)) return [];
    const answers = own
      .flatMap(({ meaning, count }) => (meaning === null ? [] : { value: JSON.parse(meaning) as Meaning, count }))
      .sort(({ value: a }, { value: b }) => (typeof a === 'number' ? a - Number(b) : 0));
    return { id, count: sum(own.map(({ count }) => count)), answers };
  });
}
