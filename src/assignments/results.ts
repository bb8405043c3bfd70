import { gameCalled } from '../catalogue/catalogue.js';
import { readRegister, registerRow, type RegisterEntry } from '../classes/register.js';
import { isComplete, type Work } from '../domain/lessons/marking.js';
import { lowIsGood } from '../domain/marks.js';
import { Prisma, type Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { lessonOf } from './lessons/questions.js';
import { markFor, readWork } from './lessons/work.js';
import type { MemberResultDto } from './results.dto.js';

// Everything here starts from one assignment's attempts, so no other game in the database adds to its cost.

type Figures = Pick<MemberResultDto, 'playerId' | keyof typeof NOT_STARTED>;

const NOT_STARTED = {
  status: 'not-started',
  attempts: 0,
  best: null,
  average: null,
  latest: null,
  accuracy: null,
  sessionIds: [],
};

export const everyResult = async (
  db: Database,
  caller: PlayerOrSite,
  assignment: Assignment,
): Promise<MemberResultDto[]> => resultsOf(db, caller, assignment, await readRegister(db, assignment.classId));

/** One row for each of these members. */
export async function resultsOf(
  db: Database,
  caller: PlayerOrSite,
  assignment: Assignment,
  register: RegisterEntry[],
): Promise<MemberResultDto[]> {
  const { id, game } = assignment;
  const score = Prisma.sql`(marks ->> 'best')::float8`;
  const pupils = register.map(({ playerId }) => playerId);
  const rows = await db.$queryRaw<Figures[]>`
    SELECT player_id AS "playerId", count(*)::int AS attempts,
      CASE WHEN count(finished_at) < count(*) THEN 'in-progress' ELSE 'finished' END AS status,
      CASE WHEN ${lowIsGood(gameCalled(game), 'best')} THEN min(${score}) ELSE max(${score}) END AS best,
      avg(${score}) AS average,
      (array_agg(${score} ORDER BY finished_at DESC, session_id DESC) FILTER (WHERE ${score} IS NOT NULL))[1] AS latest,
      avg((marks ->> 'accuracy')::float8) AS accuracy,
      array_agg(session_id::text ORDER BY session_id) AS "sessionIds"
    FROM attempts WHERE assignment_id = ${id}::uuid AND player_id = ANY (${pupils}::uuid[])
    GROUP BY player_id`;
  const figures = new Map(rows.map((row) => [row.playerId, row]));
  const allowed = await db.allowance.findMany({ where: { assignmentId: id }, omit: { assignmentId: true } });
  const allowances = new Map(allowed.map(({ playerId, ...allowance }) => [playerId, allowance]));
  const [lesson, workOf] = [lessonOf(assignment), await readWork(db, [id], pupils)];
  return register.map((entry) => {
    const { playerId } = entry;
    const [played, work, allowance] = [
      figures.get(playerId) ?? NOT_STARTED,
      workOf(id, playerId),
      allowances.get(playerId),
    ];
    return {
      ...registerRow(caller, entry),
      ...played,
      status: statusOf(played.status, work, isComplete(lesson, work)),
      gamesPlayed: work.playedOut,
      answered: work.answered,
      mark: markFor(lesson, work, allowance),
      excused: allowance?.excused ?? false,
      allowance: allowance ?? null,
    };
  });
}

function statusOf(ofAttempts: string, { answered }: Work, isDone: boolean): string {
  if (ofAttempts === 'not-started' && !answered) return ofAttempts;
  return ofAttempts !== 'in-progress' && isDone ? 'finished' : 'in-progress';
}
