import { Injectable } from '@nestjs/common';
import { Database } from './database/database.js';
import { readFreeBytes } from './database/embedded/embedded.js';
import { DISK_FULL, readSqlState } from './database/errors.js';
import { HealthStore } from './health.store.js';
import { createOutageProblem } from './http/problem-response.js';
import { Settings } from './settings.js';

const LEAST_FREE_BYTES = 2 ** 20;

@Injectable()
export class HealthService {
  constructor(
    private readonly db: Database,
    private readonly store: HealthStore,
    private readonly settings: Settings,
  ) {}

  /** Throws a problem that names the cause, unless a move could be stored now. */
  async checkDatabase(): Promise<void> {
    await this.store.checkWritable().catch((error: unknown) => {
      throw createOutageProblem(readSqlState(error));
    });
    const isFull =
      this.db.postgres.kind === 'embedded' && (await readFreeBytes(this.settings.DATA_DIR)) < LEAST_FREE_BYTES;
    if (isFull) throw createOutageProblem(DISK_FULL);
  }
}
