import { DEADLOCK, isOutage, retryOnSqlState, UNIQUE_VIOLATION } from '../../platform/database/errors.js';
import type { Commit } from '../session.js';
import type { CommitWriter } from './commit-writer.js';

const MOST_IN_A_BATCH = 100;
/** Two batches may be under way, so that the next moves are sent while the first batch waits for the disk. */
const MOST_BATCHES = 2;

interface QueuedCommit {
  commit: Commit;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Lets the commits that wait at one moment share a statement and a flush to disk. A lone commit waits for nothing. */
export class CommitQueue {
  private readonly waiting: QueuedCommit[] = [];
  private batches = 0;

  constructor(private readonly writer: CommitWriter) {}

  /** Returns false if another commit came first. A session may have only one commit here at a time. */
  write(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ commit, resolve, reject }) === 1) setImmediate(() => void this.drainQueue());
    });
  }

  private async drainQueue(): Promise<void> {
    if (this.batches === MOST_BATCHES) return;
    this.batches++;
    while (this.waiting.length) await this.writeBatch(this.waiting.splice(0, MOST_IN_A_BATCH));
    this.batches--;
  }

  private async writeBatch(batch: QueuedCommit[]): Promise<void> {
    const commits = batch.map(({ commit }) => commit);
    try {
      // If another request stores the same Idempotency-Key meanwhile, the second try sees it and leaves that commit out.
      const stored = await retryOnSqlState([DEADLOCK, UNIQUE_VIOLATION], () => this.writer.write(commits), 2);
      for (const waiting of batch) waiting.resolve(stored.has(waiting.commit.session.id));
    } catch (error) {
      if (isOutage(error)) for (const waiting of [...batch, ...this.waiting.splice(0)]) waiting.reject(error);
      else if (batch.length === 1) batch[0]!.reject(error);
      // One bad commit must not fail its neighbours.
      else for (const waiting of batch) await this.writeBatch([waiting]);
    }
  }
}
