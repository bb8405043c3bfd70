// A large erasure goes in small steps, so that no move waits for it.
import { Prisma } from '../generated/prisma/client.js';
import { BATCH_SIZE } from '../platform/jobs/batches.js';
import type { Database } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION } from '../platform/database/errors.js';
import { EVENTS_AT_ONCE, SESSIONS_AT_ONCE } from '../sessions/store/session-rows.js';

/** A seat taken meanwhile makes the delete fail, and the next try finds it. */
export const LOST_RACES = [FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, DEADLOCK];

/** The ids of the first few of these sessions. A session's version counts its events, and a longer game goes alone. */
export const aBatchOf = (sessions: Prisma.Sql): Prisma.Sql => Prisma.sql`
  SELECT id FROM (
    SELECT id, sum(version) OVER (ROWS UNBOUNDED PRECEDING) - version AS before
    FROM (SELECT * FROM (${sessions}) AS every WHERE version IS NOT NULL LIMIT ${SESSIONS_AT_ONCE}) AS few
  ) AS counted WHERE before < ${EVENTS_AT_ONCE}`;

export async function deleteLongLists(db: Database, player: Prisma.PlayerWhereInput): Promise<void> {
  const some = { where: { player }, limit: BATCH_SIZE };
  while ((await db.reply.deleteMany(some)).count);
  while ((await db.standing.deleteMany(some)).count);
  while ((await db.answer.deleteMany(some)).count);
}
