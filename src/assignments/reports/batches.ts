import type { Outcome } from '../../domain/table.js';
import type { Assignment } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';
import { EVENTS_AT_ONCE } from '../../sessions/store/session-rows.js';
import type { Job } from './jobs.js';

const PUPILS_AT_ONCE = 20;

export interface StudiedAttempt {
  sessionId: string;
  seat: number;
  playerId: string;
  /** Counts the pupil's attempts from 1. */
  number: number;
  outcome: Outcome | null;
  events: number;
}

export type Batch = Omit<Job, 'attempts'> & { attempts: StudiedAttempt[] };

/** These pupils' games at an assignment, in their order, a few at a time. */
export async function* batchesOf(db: Database, assignment: Assignment, playerIds: string[]): AsyncGenerator<Batch> {
  const batchOf = async (attempts: StudiedAttempt[]): Promise<Batch> => ({
    game: assignment.game,
    rules: assignment.rules as object,
    attempts,
    sessions: await sessionsAsJson(db, attempts),
  });
  let [waiting, events]: [StudiedAttempt[], number] = [[], 0];
  for (let first = 0; first < playerIds.length; first += PUPILS_AT_ONCE) {
    for (const attempt of await attemptsOf(db, assignment.id, playerIds.slice(first, first + PUPILS_AT_ONCE))) {
      if (events && events + attempt.events > EVENTS_AT_ONCE) {
        yield await batchOf(waiting);
        [waiting, events] = [[], 0];
      }
      waiting.push(attempt);
      events += attempt.events;
    }
  }
  if (waiting.length) yield await batchOf(waiting);
}

const attemptsOf = (db: Database, id: string, playerIds: string[]): Promise<StudiedAttempt[]> => db.$queryRaw`
  SELECT session_id AS "sessionId", seat, player_id AS "playerId",
    row_number() OVER (PARTITION BY player_id ORDER BY session_id)::int AS number,
    (SELECT outcome FROM seats s WHERE s.session_id = a.session_id AND s.seat = a.seat) AS outcome,
    (SELECT version FROM sessions WHERE id = session_id) AS events
  FROM attempts a WHERE assignment_id = ${id}::uuid AND player_id = ANY (${playerIds}::uuid[])
  ORDER BY array_position(${playerIds}::uuid[], player_id), session_id`;

async function sessionsAsJson(db: Database, attempts: StudiedAttempt[]): Promise<string> {
  const [{ json }] = await db.$queryRaw<[{ json: string | null }]>`
    SELECT json_object_agg(id, json_build_object(
      'state', state, 'result', result, 'events', (SELECT json_agg(data ORDER BY number) FROM events WHERE session_id = id)
    ))::text AS json
    FROM sessions WHERE id = ANY (${attempts.map(({ sessionId }) => sessionId)}::uuid[])`;
  return json ?? '{}';
}
