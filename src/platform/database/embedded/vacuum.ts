import { Injectable } from '@nestjs/common';
import { Chores } from '../../chores.js';
import { log } from '../../logger.js';
import { Database } from '../database.js';

const PACE_MS = 3000;
/** A vacuum holds the only connection, for a time that grows with the rows that it has to see to. */
const MOST_CHANGED_ROWS = 20_000;

/** PGlite has no autovacuum. This does its work little and often, a table at a time. */
@Injectable()
export class Vacuum {
  constructor(db: Database, chores: Chores) {
    if (db.postgres.kind !== 'embedded') return;
    const tidy = async (): Promise<void> => {
      const due = await db.$queryRaw<{ command: string }[]>`
        SELECT format('%s %I', verb, relname) AS command
        FROM pg_class, LATERAL (VALUES
          ('VACUUM', pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid), ${MOST_CHANGED_ROWS}::int),
          ('ANALYZE', pg_stat_get_mod_since_analyze(oid), NULL)
        ) AS job (verb, changed, most)
        WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND changed > least(500 + reltuples / 5, most)`;
      for (const { command } of due) {
        await db.$executeRawUnsafe(command);
        log.debug({ command }, 'Tidied a table');
      }
    };
    chores.every('vacuum', PACE_MS, tidy, PACE_MS);
  }
}
