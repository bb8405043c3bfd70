import { Injectable } from '@nestjs/common';
import pg from 'pg';
import { Database } from '../database.js';

/** A vacuum holds the only connection for a time that grows with the changed rows, so it is due before there are more. */
const MOST_CHANGED_ROWS = 10_000;

export interface UpkeepTask {
  command: 'VACUUM' | 'ANALYZE';
  table: string;
}

export interface Checkpoint {
  /** Where in PostgreSQL's log it began. */
  start: string;
  bytesSince: number;
}

/** The statements that maintain the embedded database. */
@Injectable()
export class UpkeepStore {
  constructor(private readonly db: Database) {}

  findDueTasks(): Promise<UpkeepTask[]> {
    // Without pg_stat_force_next_flush, the counts would be up to a second old.
    return this.db.$queryRaw`
      SELECT command, relname::text AS "table" FROM pg_stat_force_next_flush(), pg_class, LATERAL (VALUES
        ('VACUUM', pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid), ${MOST_CHANGED_ROWS}::int),
        ('ANALYZE', pg_stat_get_mod_since_analyze(oid), NULL)
      ) AS task (command, changed, most)
      WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND changed > least(500 + reltuples / 5, most)`;
  }

  async runTask({ command, table }: UpkeepTask): Promise<void> {
    await this.db.$executeRawUnsafe(`${command} ${pg.escapeIdentifier(table)}`);
  }

  async readLatestCheckpoint(): Promise<Checkpoint> {
    const [latest] = await this.db.$queryRaw<[Checkpoint]>`
      SELECT redo_lsn::text AS start, (pg_current_wal_insert_lsn() - redo_lsn)::float8 AS "bytesSince"
      FROM pg_control_checkpoint()`;
    return latest;
  }

  async makeCheckpoint(): Promise<void> {
    await this.db.$queryRaw`CHECKPOINT`;
  }

  async readDatabaseBytes(): Promise<number> {
    const [{ size }] = await this.db.$queryRaw<[{ size: number }]>`SELECT pg_database_size('postgres')::float8 AS size`;
    return size;
  }
}
