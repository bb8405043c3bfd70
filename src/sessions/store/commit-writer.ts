import { Injectable } from '@nestjs/common';
import { Prisma } from '../../generated/prisma/client.js';
import { Clock } from '../../platform/clock.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import { isOrdinary, type Commit, type Session } from '../session.js';
import { storeCommits } from './commit-statement.js';

type Writes = Prisma.Sql[] | Promise<Prisma.Sql[]>;

/** What a later folder writes when a game is started, joined or finished. It is stored with the commit, or neither is. */
export interface Consequence {
  /**
   * These become part of the commits' own statement, so none sees what another writes. Each keeps to the rows for which
   * `IS_STORED` holds, and takes them in order. `db` is for reading.
   */
  writesAfter(commits: Commit[], db: Transaction): Writes;
  /** The same, for a game that finished under the first release, and has only now been given its seats' `decisions`. */
  writesAfterDecisions?(session: Session, db: Transaction): Writes;
}

/** For a row with a `sessionId`. A commit is not stored if another came first. */
export const IS_STORED = Prisma.sql`"sessionId" IN (SELECT id FROM stored)`;

@Injectable()
export class CommitWriter {
  private readonly consequences: Consequence[] = [];

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Nest makes them in one order on every instance, which gives their locks one order too. */
  add(consequence: Consequence): void {
    this.consequences.push(consequence);
  }

  /** Gives the ids of the sessions whose commits were stored. */
  async write(commits: Commit[], db: Transaction = this.db): Promise<Set<string>> {
    const writes: Prisma.Sql[] = [];
    if (!commits.every(isOrdinary))
      for (const consequence of this.consequences) writes.push(...(await consequence.writesAfter(commits, db)));
    return storeCommits(db, commits, writes, this.clock.stamp());
  }

  async addDecisions(tx: Transaction, session: Session): Promise<void> {
    for (const { seat, decisions } of session.seats)
      await tx.seat.updateMany({ where: { sessionId: session.id, seat }, data: { decisions } });
    for (const consequence of this.consequences)
      for (const write of (await consequence.writesAfterDecisions?.(session, tx)) ?? [])
        await tx.$executeRaw`WITH stored AS (SELECT ${session.id}::uuid AS id) ${write}`;
  }
}
