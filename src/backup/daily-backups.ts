import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { access, constants as fileConstants, mkdir, readdir, rm } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DateTime } from 'luxon';
import { Chores } from '../platform/chores.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Checkpoints } from '../platform/database/embedded/checkpoints.js';
import { log } from '../platform/logger.js';
import { Settings } from '../platform/settings.js';

const KEPT = 7;
const PACE_MS = 600_000;
/** Out of the way of start-up. */
const DELAY_MS = 10_000;
const WHOLE = /^oddsbox-\d{4}-\d\d-\d\d\.oddsbox$/;
const CUT_SHORT = /^oddsbox-\d{4}-\d\d-\d\d\.oddsbox\.\d+\.partial$/;
const COMMAND = fileURLToPath(new URL('../main.js', import.meta.url));

/** A PostgreSQL server has its own operator's backups, so it gets these only if they are asked for. */
const backupFolder = ({ BACKUP_DIR, DATABASE_URL, DATA_DIR }: Settings): string | undefined =>
  BACKUP_DIR ?? (DATABASE_URL ? undefined : join(DATA_DIR, 'backups'));

async function openFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(folder, fileConstants.W_OK);
}

/** For the start-up text. An unplugged drive must not stop a lesson, but nor may it go unnoticed. */
export async function whereBackupsGo(settings: Settings): Promise<string> {
  const folder = backupFolder(settings);
  if (!folder) return 'none; BACKUP_DIR turns them on';
  return openFolder(folder).then(
    () => folder,
    ({ message }: Error) => `NONE, until their folder can be used: ${message}`,
  );
}

@Injectable()
export class DailyBackups implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly checkpoints: Checkpoints,
    private readonly clock: Clock,
    private readonly settings: Settings,
    chores: Chores,
  ) {
    const folder = backupFolder(settings);
    if (folder) chores.every("write the day's backup", PACE_MS, () => this.keepUp(folder), DELAY_MS);
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async keepUp(folder: string): Promise<void> {
    const today = `oddsbox-${DateTime.now().setZone(this.settings.TIME_ZONE).toISODate()}.oddsbox`;
    if (!existsSync(join(folder, today))) {
      // A new database, such as one made after the real one was lost, must not push good backups out.
      if (!(await this.wasEverUsed())) return;
      await openFolder(folder);
      await this.write(join(folder, today));
      log.info({ file: today }, "Wrote the day's backup");
    }
    if (await this.clock.isTrusted()) await prune(folder, today);
  }

  /** The clock's record outlasts the last player, whose erasure must reach the backups too. */
  private async wasEverUsed(): Promise<boolean> {
    const { clock, player, site } = this.db;
    return Boolean((await clock.findFirst()) ?? (await player.findFirst()) ?? (await site.findFirst()));
  }

  /** An export would hold the embedded database's only connection, so it reads a copy. */
  private async write(file: string): Promise<void> {
    if (this.db.postgres.kind !== 'embedded') return this.export(file, {});
    const copy = join(this.settings.DATA_DIR, 'copy-for-backup');
    const discard = (): Promise<void> => rm(copy, { recursive: true, force: true });
    try {
      await discard();
      await this.checkpoints.copyTo(copy);
      await this.export(file, { DATA_DIR: copy });
    } finally {
      await discard();
    }
  }

  /** In a process of its own, which yields to games and gives its memory back. */
  private async export(file: string, settings: NodeJS.ProcessEnv): Promise<void> {
    const options = { env: { ...process.env, ...settings }, signal: this.stopping.signal, maxBuffer: Infinity };
    const exporting = promisify(execFile)(process.execPath, [COMMAND, 'export', file], options);
    // It takes privileges to go above the priority that the server itself was given.
    const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
    if (exporting.child.pid) setPriority(exporting.child.pid, priority);
    await exporting;
  }
}

async function prune(folder: string, today: string): Promise<void> {
  const names = (await readdir(folder)).sort();
  const whole = names.filter((name) => WHOLE.test(name));
  // One dated after today was written under a wrong clock, and would otherwise be kept for years.
  const oldestFirst = [...whole.filter((name) => name > today), ...whole.filter((name) => name <= today)];
  for (const name of [...oldestFirst.slice(0, -KEPT), ...names.filter((name) => CUT_SHORT.test(name))])
    await rm(join(folder, name), { force: true });
}
