import { lessonOf } from '../../assignments/lessons/questions.js';
import { markFor, readWork } from '../../assignments/lessons/work.js';
import { isComplete } from '../../domain/lessons/marking.js';
import type { Assignment } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';

/** What a platform should hold for a pupil. With no mark, that is nothing. */
export interface Score {
  mark: number | null;
  progress: 'Initialized' | 'InProgress' | 'Completed';
}

export async function readScores(
  db: Database,
  assignment: Assignment,
  playerIds: string[],
): Promise<(playerId: string) => Score> {
  const { id } = assignment;
  const [lesson, workOf] = [lessonOf(assignment), await readWork(db, [id], playerIds)];
  const allowances = await db.allowance.findMany({ where: { assignmentId: id, playerId: { in: playerIds } } });
  return (playerId) => {
    const work = workOf(id, playerId);
    const mark = markFor(
      lesson,
      work,
      allowances.find((allowance) => allowance.playerId === playerId),
    );
    return { mark, progress: mark === null ? 'Initialized' : isComplete(lesson, work) ? 'Completed' : 'InProgress' };
  };
}

/** When a pupil last did something, which may be long before the platform hears of it. */
export async function lastWorkedAt(db: Database, assignmentId: string, playerId: string): Promise<Date | null> {
  const [{ at }] = await db.$queryRaw<[{ at: Date | null }]>`
    SELECT greatest(
      (SELECT max(finished_at) FROM attempts WHERE assignment_id = ${assignmentId}::uuid AND player_id = ${playerId}::uuid),
      (SELECT max(answered_at) FROM answers WHERE assignment_id = ${assignmentId}::uuid AND player_id = ${playerId}::uuid)
    ) AS at`;
  return at;
}

export const scoreBody = (
  userId: string,
  { mark, progress }: Score,
  timestamp: Date,
  submittedAt: Date | null,
): object => ({
  userId,
  timestamp,
  activityProgress: progress,
  ...(mark === null
    ? { gradingProgress: 'NotReady' }
    : { gradingProgress: 'FullyGraded', scoreGiven: mark, scoreMaximum: 100, submission: { submittedAt } }),
});

/** Moodle's line item has a query, which must stay at the end. */
export function scoresUrl(lineItemUrl: string): string {
  const url = new URL(lineItemUrl);
  url.pathname = url.pathname.replace(/\/?$/, '/scores');
  return url.href;
}
