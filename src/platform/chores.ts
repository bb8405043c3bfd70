import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { isOutage } from './database/errors.js';
import { log } from './logger.js';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The most rows that one round of a chore takes on. */
export const CHORE_SIZE = 1000;

/** How often to look for what has been idle for this many days. */
export const paceFor = (days: number): number => Math.max(1000, Math.min(60_000, (days * DAY_MS) / 2));

/** A row that fails does not hold up the rest. */
export async function oneByOne<Row>(rows: Row[], work: (row: Row) => Promise<unknown>): Promise<void> {
  for (const row of rows) {
    await work(row).catch((err: unknown) => {
      if (isOutage(err)) throw err;
      log.warn({ err }, 'A chore passed over a row');
    });
  }
}

/** Background work. Every instance runs every chore, so each must be safe beside its twin. */
@Injectable()
export class Chores implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly planned: (() => Promise<void>)[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];

  /** Runs `work` from start-up until shutdown, with a pause after each round. */
  every(name: string, pauseMs: number, work: () => Promise<unknown>, delayMs = 0): void {
    const { signal } = this.stopping;
    const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
    this.planned.push(async () => {
      await pause(delayMs);
      while (!signal.aborted) {
        await work().catch((err: unknown) => log.warn({ err }, `Could not ${name}`));
        await pause(pauseMs);
      }
    });
  }

  /** Repeats a write of at most `limit` rows until none is left, or until shutdown. */
  async inBatches(write: (limit: number) => Promise<{ count: number }>, size = CHORE_SIZE): Promise<void> {
    while (!this.stopping.signal.aborted && (await write(size)).count === size);
  }

  onApplicationBootstrap(): void {
    setMaxListeners(this.planned.length, this.stopping.signal);
    this.running = this.planned.map((run) => run());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }
}
