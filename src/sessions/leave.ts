import { anonymise } from '../domain/table.js';
import type { Transaction } from '../platform/database/database.js';
import { writeCommits } from './commit.js';
import { readSessions, playedBy } from './session-rows.js';
import { withAccuracy } from './review.js';
import { advance, type Commit } from './session.js';

/** Takes a player out of every session: their own are deleted, and shared ones keep a nameless seat. */
export async function leaveSessions(tx: Transaction, playerId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
    ORDER BY id FOR UPDATE`;
  await tx.$executeRaw`
    DELETE FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
    AND NOT EXISTS (SELECT FROM seats WHERE session_id = sessions.id AND player_id <> ${playerId}::uuid)`;
  const commits: Commit[] = [];
  for (const shared of await readSessions(tx, playedBy(playerId))) {
    commits.push(await withAccuracy(tx, advance(shared, anonymise(shared, playerId))));
  }
  await writeCommits(tx, commits);
}
