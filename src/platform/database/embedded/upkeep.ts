import { Injectable } from '@nestjs/common';
import { Job } from '../../jobs/job.js';
import { log } from '../../logger.js';
import { Database } from '../database.js';
import { Checkpoints } from './checkpoints.js';

const PACE_MS = 3000;
/** A vacuum holds the only connection, for a time that grows with the rows that it has to see to. */
const MOST_CHANGED_ROWS = 10_000;

/** PGlite has no autovacuum and no checkpointer. This does their work little and often, a table at a time. */
@Injectable()
export class Upkeep {
  constructor(
    private readonly db: Database,
    private readonly checkpoints: Checkpoints,
  ) {}

  /** Work that changes rows quickly calls this between its steps, so that no long vacuum builds up. */
  @Job({ pauseMs: PACE_MS, firstDelayMs: PACE_MS })
  async catchUp(): Promise<void> {
    if (this.db.postgres.kind === 'embedded')
      await this.tidy().catch((err: unknown) => log.warn({ err }, 'Could not tidy the database'));
  }

  private async tidy(): Promise<void> {
    // Unless it is forced, the counts are up to a second old.
    const due = await this.db.$queryRaw<{ command: string }[]>`
      SELECT format('%s %I', verb, relname) AS command FROM pg_stat_force_next_flush(), pg_class, LATERAL (VALUES
        ('VACUUM', pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid), ${MOST_CHANGED_ROWS}::int),
        ('ANALYZE', pg_stat_get_mod_since_analyze(oid), NULL)
      ) AS job (verb, changed, most)
      WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND changed > least(500 + reltuples / 5, most)`;
    for (const { command } of due) {
      await this.db.$executeRawUnsafe(command);
      log.debug({ command }, 'Tidied a table');
    }
    await this.checkpoints.makeIfDue();
  }
}
