import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Settings } from '../../settings.js';
import { Database } from '../database.js';
import { databaseFolder, freeBytes } from './embedded.js';

const MOST_LOG_BYTES = 8 * 2 ** 20;
/** What a copy must leave free, for the games that go on meanwhile. */
const SPARE_BYTES = 200 * 2 ** 20;

interface Checkpoint {
  start: string;
  bytesSince: number;
}

/** PGlite never checkpoints by itself, so its log would grow for as long as it ran. */
@Injectable()
export class Checkpoints {
  private copying = false;

  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  async makeIfDue(): Promise<void> {
    // It takes the same way to the database as `latest`, so a copy that begins now comes after it.
    if ((await this.latest()).bytesSince > MOST_LOG_BYTES && !this.copying) await this.db.$queryRaw`CHECKPOINT`;
  }

  /**
   * Copies the database to another data folder while games go on. The log is copied last and no checkpoint shortens it
   * meanwhile, so on opening, the copy recovers to one moment as it would after a crash.
   */
  async copyTo(dataDir: string): Promise<void> {
    const [from, to] = [databaseFolder(this.settings.DATA_DIR), databaseFolder(dataDir)];
    const [{ size }] = await this.db.$queryRaw<[{ size: number }]>`SELECT pg_database_size('postgres')::float8 AS size`;
    if ((await freeBytes(from)) < 2 * size + SPARE_BYTES) throw new Error('The disk is nearly full');
    this.copying = true;
    try {
      const { start } = await this.latest();
      await cp(from, to, { recursive: true, filter: (path) => !['pg_wal', 'pgsql_tmp'].includes(basename(path)) });
      await cp(join(from, 'pg_wal'), join(to, 'pg_wal'), { recursive: true });
      if ((await this.latest()).start !== start) throw new Error('The database restarted while it was being copied');
    } finally {
      this.copying = false;
    }
  }

  /** Where in the log the latest checkpoint began, and how much has been written since. */
  private async latest(): Promise<Checkpoint> {
    const [latest] = await this.db.$queryRaw<[Checkpoint]>`
      SELECT redo_lsn::text AS start, (pg_current_wal_insert_lsn() - redo_lsn)::float8 AS "bytesSince"
      FROM pg_control_checkpoint()`;
    return latest;
  }
}
