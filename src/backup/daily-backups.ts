import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Injectable, type OnApplicationShutdown, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { DateTime } from 'luxon';
import { Job } from '../platform/jobs/job.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Checkpoints } from '../platform/database/embedded/checkpoints.js';
import { log } from '../platform/logger.js';
import { Settings } from '../platform/settings.js';
import {
  deleteOldBackups,
  findBackupFolder,
  findLastBackupTime,
  nameBackup,
  openFolder,
  replaceBackup,
} from './backup-folder.js';
import { mayHaveWritten } from './new-work.js';

const PAUSE_MS = 600_000;
/** The first backup waits, so that it does not slow start-up. */
const FIRST_DELAY_MS = 10_000;
/** A large database is backed up less often: the rest after a backup is at least this many times as long as it took. */
const REST_FACTOR = 5;
/** How long the last backup may hold up a stop. `docker-compose.yml` allows for it. */
const LAST_BACKUP_MS = 60_000;
const COMMAND = fileURLToPath(new URL('../main.js', import.meta.url));

export interface BackupStatus {
  folder: string | null;
  lastWrittenAt: Date | null;
  failing: boolean;
}

/** Keeps one file for each day, and writes it again as work comes in and when the server stops. */
@Injectable()
export class DailyBackups implements OnModuleInit, OnModuleDestroy, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly folder: string | undefined;
  /** True at first, because the last run may have been killed before it could write its backup. */
  private hasNewWork = true;
  private hasFailed = false;
  private restUntil = 0;

  constructor(
    private readonly db: Database,
    private readonly checkpoints: Checkpoints,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
  ) {
    this.folder = findBackupFolder(settings);
  }

  @Job({ pauseMs: PAUSE_MS, firstDelayMs: FIRST_DELAY_MS })
  async writeDailyBackup(): Promise<void> {
    if (this.folder) await this.backUpIfDue(this.folder);
  }

  async readStatus(): Promise<BackupStatus> {
    const { folder } = this;
    if (!folder) return { folder: null, lastWrittenAt: null, failing: false };
    try {
      return { folder, lastWrittenAt: await findLastBackupTime(folder), failing: this.hasFailed };
    } catch {
      return { folder, lastWrittenAt: null, failing: true };
    }
  }

  onModuleInit(): void {
    if (!this.folder) return;
    // This hook runs after a request's commit, and even if its caller has hung up.
    this.http.httpAdapter.getInstance<FastifyInstance>().addHook('onSend', (request, reply, _payload, done) => {
      if (mayHaveWritten(request.method, request.routeOptions.config, reply.statusCode)) this.hasNewWork = true;
      done();
    });
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** By now the last request has been answered, and the database is still open. */
  async onApplicationShutdown(): Promise<void> {
    if (!this.folder || !this.hasNewWork) return;
    console.error("Writing the day's backup before stopping.");
    await this.backUp(this.folder, AbortSignal.timeout(LAST_BACKUP_MS)).catch((err: unknown) =>
      log.warn({ err }, "Could not write the day's backup"),
    );
  }

  private async backUpIfDue(folder: string): Promise<void> {
    const isDue = this.hasNewWork && performance.now() >= this.restUntil;
    if (isDue || !existsSync(nameBackup(folder, this.findToday()))) await this.backUp(folder, this.stopping.signal);
  }

  private async backUp(folder: string, signal: AbortSignal): Promise<void> {
    // A new database, such as one made after the real one was lost, must not push good backups out.
    if (!(await this.wasEverUsed())) return;
    const [today, began] = [this.findToday(), performance.now()];
    const file = nameBackup(folder, today);
    const draft = `${file}.${randomUUID()}.partial`;
    // Cleared first, so that work which comes in meanwhile calls for the next backup.
    this.hasNewWork = false;
    try {
      await openFolder(folder);
      await this.writeBackup(draft, signal);
      await replaceBackup(file, draft);
      this.hasFailed = false;
    } catch (error) {
      this.hasFailed = true;
      this.hasNewWork = true;
      await rm(draft, { force: true }).catch(() => {});
      throw error;
    }
    this.restUntil = performance.now() + REST_FACTOR * (performance.now() - began);
    if (await this.clock.isTrusted()) await deleteOldBackups(folder, today);
    log.info({ file: basename(file) }, "Wrote the day's backup");
  }

  private findToday(): string {
    return DateTime.now().setZone(this.settings.TIME_ZONE).toISODate()!;
  }

  /** A database whose last player was erased still has its clock record, so that erasure reaches the backups too. */
  private async wasEverUsed(): Promise<boolean> {
    const { clock, player, site } = this.db;
    return Boolean((await clock.findFirst()) ?? (await player.findFirst()) ?? (await site.findFirst()));
  }

  /** An export would hold the embedded database's only connection, so it reads a copy. */
  private async writeBackup(file: string, signal: AbortSignal): Promise<void> {
    if (this.db.postgres.kind !== 'embedded') return this.runExport(file, {}, signal);
    const copy = join(this.settings.DATA_DIR, 'copy-for-backup');
    const discard = (): Promise<void> => rm(copy, { recursive: true, force: true, maxRetries: 3 });
    try {
      await discard();
      await this.checkpoints.copyDatabase(copy);
      await this.runExport(file, { DATA_DIR: copy }, signal);
    } finally {
      await discard();
    }
  }

  /** In a process of its own, which yields to games and gives its memory back. */
  private async runExport(file: string, settings: NodeJS.ProcessEnv, signal: AbortSignal): Promise<void> {
    const options = { env: { ...process.env, ...settings }, signal, maxBuffer: Infinity };
    const exporting = promisify(execFile)(process.execPath, [COMMAND, 'export', file], options);
    // It takes privileges to go above the priority that the server itself was given.
    const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
    if (this.settings.LOW_PRIORITY_WORK && exporting.child.pid) setPriority(exporting.child.pid, priority);
    await exporting;
  }
}
