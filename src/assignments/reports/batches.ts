import type { Assignment } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';
import { EVENTS_AT_ONCE } from '../../sessions/store/session-rows.js';
import { listAttempts, readSessionsAsJson, type StudiedAttempt } from './attempts.store.js';
import type { ReportTask } from './jobs.js';

const PUPILS_AT_ONCE = 20;

export type AttemptBatch = Omit<ReportTask, 'attempts'> & { attempts: StudiedAttempt[] };

/** These pupils' games at an assignment, in their order, a few at a time. */
export async function* readAttemptBatches(
  db: Database,
  assignment: Assignment,
  playerIds: string[],
): AsyncGenerator<AttemptBatch> {
  const loadBatch = async (attempts: StudiedAttempt[]): Promise<AttemptBatch> => ({
    game: assignment.game,
    rules: assignment.rules as object,
    attempts,
    sessions: await readSessionsAsJson(db, attempts),
  });
  let [waiting, events]: [StudiedAttempt[], number] = [[], 0];
  for (let first = 0; first < playerIds.length; first += PUPILS_AT_ONCE) {
    for (const attempt of await listAttempts(db, assignment.id, playerIds.slice(first, first + PUPILS_AT_ONCE))) {
      if (events && events + attempt.events > EVENTS_AT_ONCE) {
        yield await loadBatch(waiting);
        [waiting, events] = [[], 0];
      }
      waiting.push(attempt);
      events += attempt.events;
    }
  }
  if (waiting.length) yield await loadBatch(waiting);
}
