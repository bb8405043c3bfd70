import { Injectable } from '@nestjs/common';
import { findLatestPlausibleTime } from '../clock.js';
import { isOutage } from '../database/errors.js';
import { log } from '../logger.js';

/** The most rows that one statement of a job takes on, so that no move waits long behind it. */
export const BATCH_SIZE = 1000;

type Written = Promise<{ count: number }>;

/** Deletes at most `limit` rows whose time matches the filter. */
type DeleteByTime = (time: { lt: Date } | { gt: Date }, limit: number) => Written;

/** Works on each row in turn. One that fails is logged and skipped, unless the database itself is down. */
export async function processEach<Row>(rows: Row[], work: (row: Row) => Promise<unknown>): Promise<void> {
  for (const row of rows) {
    await work(row).catch((err: unknown) => {
      if (isOutage(err)) throw err;
      log.warn({ err }, 'A background job skipped a row');
    });
  }
}

/** Writes to many rows in short statements. */
@Injectable()
export class Batches {
  private isStopping = false;

  /** Repeats a write of at most `limit` rows until none is left, or until shutdown. */
  async repeat(write: (limit: number) => Written, size = BATCH_SIZE): Promise<void> {
    while (!this.isStopping && (await write(size)).count === size);
  }

  /** For rows that store when they expire. One that would outlast `lifeMs` was made under a wrong clock, and goes too. */
  deleteExpired(now: Date, lifeMs: number, remove: DeleteByTime): Promise<void> {
    return this.deleteOutside(now, findLatestPlausibleTime(now, lifeMs), remove);
  }

  /** For rows that store when they were made. One that was made more than `keptMs` in the future goes too. */
  deleteOlderThan(now: Date, keptMs: number, remove: DeleteByTime): Promise<void> {
    return this.deleteOutside(new Date(+now - keptMs), findLatestPlausibleTime(now, keptMs), remove);
  }

  stop(): void {
    this.isStopping = true;
  }

  private async deleteOutside(earliest: Date, latest: Date, remove: DeleteByTime): Promise<void> {
    for (const time of [{ lt: earliest }, { gt: latest }]) await this.repeat((limit) => remove(time, limit));
  }
}
