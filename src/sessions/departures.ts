import { Injectable } from '@nestjs/common';
import { anonymise } from '../domain/table.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, retrying } from '../platform/database/errors.js';
import { Finishing } from './finishing.js';
import { advance } from './session.js';
import { writeCommits, type FullCommit } from './store/commit.js';
import { playedBy, readSessions } from './store/session-rows.js';
import { SessionStore } from './store/session.store.js';

@Injectable()
export class Departures {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly finishing: Finishing,
    private readonly clock: Clock,
  ) {}

  /** Deletes a player and their own sessions. Shared ones keep a nameless seat. False if there is no such player. */
  async erase(playerId: string): Promise<boolean> {
    // A seat taken meanwhile makes the delete fail, and the next try finds it.
    const { ids, commits, count } = await retrying([FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, DEADLOCK], () =>
      this.db.$transaction(async (tx) => ({
        ids: await lockSessions(tx, playerId),
        commits: await this.leave(tx, playerId),
        ...(await tx.player.deleteMany({ where: { id: playerId } })),
      })),
    );
    const versions = new Map(commits.map(({ session }) => [session.id, session.version]));
    for (const { id } of ids) this.store.changedElsewhere(id, versions.get(id) ?? null);
    return count > 0;
  }

  private async leave(tx: Transaction, playerId: string): Promise<FullCommit[]> {
    await tx.$executeRaw`
      DELETE FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
      AND NOT EXISTS (SELECT FROM seats WHERE session_id = sessions.id AND player_id <> ${playerId}::uuid)`;
    const commits: FullCommit[] = [];
    for (const shared of await readSessions(tx, playedBy(playerId))) {
      commits.push(await this.finishing.complete(tx, advance(shared, anonymise(shared, playerId))));
    }
    await writeCommits(tx, commits, this.clock);
    return commits;
  }
}

const lockSessions = (tx: Transaction, playerId: string): Promise<{ id: string }[]> => tx.$queryRaw`
  SELECT id FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
  ORDER BY id FOR UPDATE`;
