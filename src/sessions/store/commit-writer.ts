import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import type { Commit, Session } from '../session.js';
import { storeCommits } from './commit-statement.js';

/** What a later folder writes when a game is started, joined or finished. It is stored with the commit, or neither is. */
export interface Consequence {
  follows(commit: Commit): boolean;
  /** For the commits that it follows, whose sessions are locked. It must be quick, and take its own rows in order. */
  write(tx: Transaction, commits: Commit[]): Promise<unknown>;
  /** For a game that finished under the first release, and has only now been given its seats' `decisions`. */
  addDecisions?(tx: Transaction, session: Session): Promise<unknown>;
}

@Injectable()
export class CommitWriter {
  private readonly consequences: Consequence[] = [];

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Nest makes them in one order on every instance, and that is the order of their locks. */
  add(consequence: Consequence): void {
    this.consequences.push(consequence);
  }

  /** Gives the ids of the sessions whose commits were stored. With no consequence, it is one statement. */
  write(commits: Commit[]): Promise<Set<string>> {
    return this.consequences.some((consequence) => commits.some((commit) => consequence.follows(commit)))
      ? this.db.$transaction((tx) => this.writeIn(tx, commits))
      : storeCommits(this.db, commits, this.clock.stamp());
  }

  async addDecisions(tx: Transaction, session: Session): Promise<void> {
    for (const { seat, decisions } of session.seats)
      await tx.seat.updateMany({ where: { sessionId: session.id, seat }, data: { decisions } });
    for (const consequence of this.consequences) await consequence.addDecisions?.(tx, session);
  }

  async writeIn(tx: Transaction, commits: Commit[]): Promise<Set<string>> {
    // If this instance froze now, its locks would hold up the moves that every other instance writes beside these.
    if (this.db.postgres.kind !== 'embedded')
      await tx.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = '4s'`;
    const stored = await storeCommits(tx, commits, this.clock.stamp());
    for (const consequence of this.consequences) {
      const followed = commits.filter((commit) => stored.has(commit.session.id) && consequence.follows(commit));
      if (followed.length) await consequence.write(tx, followed);
    }
    return stored;
  }
}
