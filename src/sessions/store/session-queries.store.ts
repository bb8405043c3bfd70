import { toColumnName } from '../../commits/columns.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';
import type { Session } from '../session.js';
import { toSession, type SessionRow } from './session-rows.js';

// The statements about sessions that Prisma cannot express, or that every lesson makes all the time.

/** Selects each of a model's columns under its field's name, so that a new field needs no change here. */
const selectFields = (table: string, fields: object): Prisma.Sql =>
  Prisma.raw(
    Object.keys(fields)
      .map((field) => `${table}.${toColumnName(field)} AS "${field}"`)
      .join(', '),
  );

const { status, idleSince, ...SESSION_FIELDS } = Prisma.SessionScalarFieldEnum;
const { sessionId, ...SEAT_FIELDS } = Prisma.SeatScalarFieldEnum;
const SESSION_COLUMNS = selectFields('sessions', SESSION_FIELDS);
const SEAT_COLUMNS = selectFields('seats', SEAT_FIELDS);

export async function readSession(db: Database, id: string): Promise<Session | undefined> {
  const [row] = await db.queryDirectly<SessionRow>(Prisma.sql`
    SELECT ${SESSION_COLUMNS},
      (SELECT json_agg(s) FROM (SELECT ${SEAT_COLUMNS} FROM seats WHERE session_id = id ORDER BY seat) AS s) AS seats
    FROM sessions WHERE id = ${id}::uuid`);
  return row && toSession(row);
}

/** The version is null for a session that has been deleted. */
export function readSessionVersions(db: Database, ids: string[]): Promise<{ id: string; version: number | null }[]> {
  return db.queryDirectly(
    Prisma.sql`SELECT id, version FROM unnest(${ids}::uuid[]) AS id LEFT JOIN sessions USING (id)`,
  );
}

/** Reads the events up to `version` as one unparsed JSON array, or null if the session has been deleted. */
export async function readEventsAsJson(db: Database, id: string, version: number): Promise<string | null> {
  const [row] = await db.queryDirectly<{ events: string | null }>(Prisma.sql`
    SELECT json_agg(data ORDER BY number)::text AS events FROM events WHERE session_id = ${id}::uuid AND number <= ${version}`);
  return row!.events;
}

export interface PlayerToSeat {
  name: string;
  unfinishedGames: number;
}

/** Reads what every start of a game needs to know about its player, or nothing if the player has been erased. */
export async function readPlayerToSeat(db: Database, playerId: string): Promise<PlayerToSeat | undefined> {
  const [player] = await db.queryDirectly<PlayerToSeat>(Prisma.sql`
    SELECT name,
      (SELECT count(DISTINCT session_id)::int FROM seats WHERE player_id = id AND outcome IS NULL) AS "unfinishedGames"
    FROM players WHERE id = ${playerId}::uuid`);
  return player;
}

/**
 * Makes at most `limit` unfinished sessions idle from `now`, if their idle time is unknown or later than `latest`. It
 * skips any that a move has locked.
 */
export async function resetIdleTimes(
  db: Database,
  { now, latest, limit }: { now: Date; latest: Date; limit: number },
): Promise<{ count: number }> {
  const count = await db.$executeRaw`
    UPDATE sessions SET idle_since = ${now} WHERE id = ANY (ARRAY(
      SELECT id FROM sessions
      WHERE status IN ('waiting', 'active') AND (idle_since IS NULL OR idle_since > ${latest})
      LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED
    ))`;
  return { count };
}
