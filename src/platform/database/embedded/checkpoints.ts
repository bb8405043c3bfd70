import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Settings } from '../../settings.js';
import { locateDatabaseFolder, readFreeBytes } from './embedded.js';
import { UpkeepStore } from './upkeep.store.js';

const MOST_LOG_BYTES = 8 * 2 ** 20;
/** What a copy must leave free, for the games that go on meanwhile. */
const SPARE_BYTES = 200 * 2 ** 20;

/** PGlite never checkpoints by itself, so its log would grow for as long as it ran. */
@Injectable()
export class Checkpoints {
  private copying = false;

  constructor(
    private readonly store: UpkeepStore,
    private readonly settings: Settings,
  ) {}

  async makeIfDue(): Promise<void> {
    const { bytesSince } = await this.store.readLatestCheckpoint();
    // Statements run in the order they are sent, so a copy that begins after this check sees the new checkpoint.
    if (bytesSince > MOST_LOG_BYTES && !this.copying) await this.store.makeCheckpoint();
  }

  /**
   * Copies the database to another data folder while games go on. The log is copied last and no checkpoint shortens it
   * meanwhile, so on opening, the copy recovers to one moment as it would after a crash.
   */
  async copyDatabase(dataDir: string): Promise<void> {
    const [from, to] = [locateDatabaseFolder(this.settings.DATA_DIR), locateDatabaseFolder(dataDir)];
    const size = await this.store.readDatabaseBytes();
    if ((await readFreeBytes(from)) < 2 * size + SPARE_BYTES) throw new Error('The disk is nearly full');
    this.copying = true;
    try {
      const { start } = await this.store.readLatestCheckpoint();
      await cp(from, to, { recursive: true, filter: (path) => !['pg_wal', 'pgsql_tmp'].includes(basename(path)) });
      await cp(join(from, 'pg_wal'), join(to, 'pg_wal'), { recursive: true });
      if ((await this.store.readLatestCheckpoint()).start !== start)
        throw new Error('The database restarted while it was being copied');
    } finally {
      this.copying = false;
    }
  }
}
