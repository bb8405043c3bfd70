import { Injectable } from '@nestjs/common';
import { anonymise } from '../domain/table.js';
import type { Transaction } from '../platform/database/database.js';
import { Finishing } from './finishing.js';
import { advance } from './session.js';
import { writeCommits, type FullCommit } from './store/commit.js';
import { playedBy, readSessions } from './store/session-rows.js';

@Injectable()
export class Departures {
  constructor(private readonly finishing: Finishing) {}

  /** Takes a player out of every session: their own are deleted, and shared ones keep a nameless seat. */
  async leave(tx: Transaction, playerId: string): Promise<void> {
    await tx.$executeRaw`
      SELECT FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
      ORDER BY id FOR UPDATE`;
    await tx.$executeRaw`
      DELETE FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
      AND NOT EXISTS (SELECT FROM seats WHERE session_id = sessions.id AND player_id <> ${playerId}::uuid)`;
    const commits: FullCommit[] = [];
    for (const shared of await readSessions(tx, playedBy(playerId))) {
      commits.push(await this.finishing.complete(tx, advance(shared, anonymise(shared, playerId))));
    }
    await writeCommits(tx, commits);
  }
}
