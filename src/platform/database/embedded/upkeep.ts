import { Injectable } from '@nestjs/common';
import { Job } from '../../jobs/job.js';
import { log } from '../../logger.js';
import { Database } from '../database.js';
import { Checkpoints } from './checkpoints.js';
import { UpkeepStore } from './upkeep.store.js';

const PACE_MS = 3000;

/** PGlite has no autovacuum and no checkpointer. This does their work little and often, a table at a time. */
@Injectable()
export class Upkeep {
  constructor(
    private readonly db: Database,
    private readonly store: UpkeepStore,
    private readonly checkpoints: Checkpoints,
  ) {}

  /** Work that changes rows quickly calls this between its steps, so that no long vacuum builds up. */
  @Job({ pauseMs: PACE_MS, firstDelayMs: PACE_MS })
  async tidyDatabase(): Promise<void> {
    if (this.db.postgres.kind === 'embedded')
      await this.runDueTasks().catch((err: unknown) => log.warn({ err }, 'Could not tidy the database'));
  }

  private async runDueTasks(): Promise<void> {
    for (const task of await this.store.findDueTasks()) {
      await this.store.runTask(task);
      log.debug({ command: `${task.command} ${task.table}` }, 'Tidied a table');
    }
    await this.checkpoints.makeIfDue();
  }
}
