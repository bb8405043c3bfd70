import { Prisma } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { SESSIONS_AT_ONCE } from '../sessions/store/session-rows.js';

/** A session's version is also the number of its events. */
export interface SessionSize {
  id: string;
  version: number;
}

/** A few of a player's finished games. It starts from their seats, so no other game adds to the cost. */
export function listSomeFinishedSessions(db: Transaction, playerId: string): Promise<SessionSize[]> {
  return db.$queryRaw(Prisma.sql`
    SELECT * FROM (
      SELECT session_id AS id, (SELECT version FROM sessions WHERE id = session_id AND result IS NOT NULL)
      FROM seats WHERE player_id = ${playerId}::uuid AND outcome IS NOT NULL
    ) AS played WHERE version IS NOT NULL LIMIT ${SESSIONS_AT_ONCE + 1}`);
}

/** Deletes those of these sessions in which no other player has a seat. */
export async function deleteUnsharedSessions(tx: Transaction, ids: string[], playerId: string): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM sessions WHERE id = ANY (${ids}::uuid[])
      AND NOT EXISTS (SELECT FROM seats WHERE session_id = sessions.id AND player_id <> ${playerId}::uuid)`;
}

/** Has PostgreSQL end this transaction, and free its locks, if its client stops answering. */
export async function limitIdleTime(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = '4s'`;
}

/** Each session's events up to the given version, as a JSON array, in the order given. */
export async function readEventListsAsJson(db: Transaction, sessions: SessionSize[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ events: string | null }[]>`
    SELECT (SELECT json_agg(data ORDER BY number)::text FROM events WHERE session_id = id AND number <= version) AS events
    FROM unnest(${sessions.map(({ id }) => id)}::uuid[], ${sessions.map(({ version }) => version)}::int[])
      WITH ORDINALITY AS asked (id, version, place)
    ORDER BY place`;
  return rows.map(({ events }) => events ?? '[]');
}
