import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../../platform/database/database.js';

/** Without a player, it is everyone's. */
export interface WhoseMark {
  assignmentId: string;
  playerId?: string;
}

export type MarkWatcher = (tx: Transaction, marks: WhoseMark[]) => Promise<unknown>;

/** Lets a later folder write, in the same commit, that marks may have changed. */
@Injectable()
export class MarkWatchers {
  private readonly watchers: MarkWatcher[] = [];

  constructor(private readonly db: Database) {}

  add(watcher: MarkWatcher): void {
    this.watchers.push(watcher);
  }

  async tell(tx: Transaction, marks: WhoseMark[]): Promise<void> {
    if (marks.length) for (const watcher of this.watchers) await watcher(tx, marks);
  }

  /** Does a write that may change a mark, and tells of it. */
  around<T>(mark: WhoseMark, write: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      const written = await write(tx);
      await this.tell(tx, [mark]);
      return written;
    });
  }
}
