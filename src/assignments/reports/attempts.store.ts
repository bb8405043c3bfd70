import type { Outcome } from '../../domain/table.js';
import type { Database } from '../../platform/database/database.js';

export interface StudiedAttempt {
  sessionId: string;
  seat: number;
  playerId: string;
  /** Counts the pupil's attempts from 1. */
  number: number;
  outcome: Outcome | null;
  events: number;
}

/** In the order of the pupils, and then of their attempts. */
export const listAttempts = (db: Database, id: string, playerIds: string[]): Promise<StudiedAttempt[]> => db.$queryRaw`
  SELECT session_id AS "sessionId", seat, player_id AS "playerId",
    row_number() OVER (PARTITION BY player_id ORDER BY session_id)::int AS number,
    (SELECT outcome FROM seats s WHERE s.session_id = a.session_id AND s.seat = a.seat) AS outcome,
    (SELECT version FROM sessions WHERE id = session_id) AS events
  FROM attempts a WHERE assignment_id = ${id}::uuid AND player_id = ANY (${playerIds}::uuid[])
  ORDER BY array_position(${playerIds}::uuid[], player_id), session_id`;

/** It stays text, so that a worker thread parses it and the event loop does not. */
export async function readSessionsAsJson(db: Database, attempts: StudiedAttempt[]): Promise<string> {
  const [{ json }] = await db.$queryRaw<[{ json: string | null }]>`
    SELECT json_object_agg(id, json_build_object(
      'state', state, 'result', result, 'events', (SELECT json_agg(data ORDER BY number) FROM events WHERE session_id = id)
    ))::text AS json
    FROM sessions WHERE id = ANY (${attempts.map(({ sessionId }) => sessionId)}::uuid[])`;
  return json ?? '{}';
}
