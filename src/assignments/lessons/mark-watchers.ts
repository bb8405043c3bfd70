import { Injectable } from '@nestjs/common';
import { Prisma } from '../../generated/prisma/client.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import { rowsFrom } from '../../platform/database/sql.js';

/** Without a player, it is everyone's. */
export interface WhoseMark {
  assignmentId: string;
  playerId?: string;
}

/** A write that follows from `marks`, which is made by `markRows`. */
export type MarkWatcher = (marks: Prisma.Sql) => Prisma.Sql;

export const markRows = (marks: (WhoseMark & { sessionId?: string })[], where?: Prisma.Sql): Prisma.Sql =>
  rowsFrom(marks, Prisma.sql`"assignmentId" uuid, "playerId" uuid, "sessionId" uuid`, where);

/** Lets a later folder write, in the same commit, that marks may have changed. */
@Injectable()
export class MarkWatchers {
  private readonly watchers: MarkWatcher[] = [];

  constructor(private readonly db: Database) {}

  add(watcher: MarkWatcher): void {
    this.watchers.push(watcher);
  }

  writesFor(marks: Prisma.Sql): Prisma.Sql[] {
    return this.watchers.map((watcher) => watcher(marks));
  }

  /** Does a write that may change a mark, and tells of it. */
  around<T>(mark: WhoseMark, write: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      const written = await write(tx);
      for (const following of this.writesFor(markRows([mark]))) await tx.$executeRaw(following);
      return written;
    });
  }
}
