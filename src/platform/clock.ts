import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Job } from './jobs/job.js';
import { DAY_MS } from './time.js';
import { Database } from './database/database.js';
import { log } from './logger.js';

/** The longest that a server is expected to be off: a summer holiday, with room to spare. */
const LONGEST_GAP_MS = 120 * DAY_MS;
/** How far two good clocks may differ. */
const SKEW_MS = 5 * 60_000;
/** Oddsbox is younger than this, so an earlier time is wrong even on a new database. */
const EARLIEST = Date.parse('2025-01-01T00:00:00Z');
const CHECK_MS = 10_000;
const RECORD_MS = 60_000;

/** The latest time that a row may hold, if it is set at most `longestMs` ahead. A later one came from a wrong clock. */
export const findLatestPlausibleTime = (now: Date, longestMs = 0): Date => new Date(+now + longestMs + SKEW_MS);

/** Records a time as right, and says whether it did. An unused database gets no record, since an import needs it empty. */
export async function recordTrustedTime(db: Database, trustedAt: Date): Promise<boolean> {
  const isUsed = (await db.clock.findFirst()) ?? (await db.player.findFirst({ select: { id: true } }));
  if (isUsed) await db.clock.upsert({ where: { id: true }, create: { id: true, trustedAt }, update: { trustedAt } });
  return Boolean(isUsed);
}

/** Judges the computer's clock against the last time that was trusted, which a wrong clock never moves. */
@Injectable()
export class Clock implements OnModuleInit {
  /** Whether the last check found the clock in doubt. */
  isInDoubt = false;
  private lastTrusted: number | undefined;
  private hasLoggedDoubt = false;

  constructor(private readonly db: Database) {}

  /** Checks the clock before any request stores a time. A failure, as on a read-only database, must not stop start-up. */
  async onModuleInit(): Promise<void> {
    await this.isTrusted().catch(() => {});
  }

  /** While this is false, nothing may be deleted or ended for its age. */
  @Job({ pauseMs: CHECK_MS, firstDelayMs: 500 })
  async isTrusted(now = new Date()): Promise<boolean> {
    const recorded = (await this.db.clock.findFirst())?.trustedAt.getTime();
    const last = recorded ?? this.lastTrusted ?? (await this.findLastVisit());
    this.lastTrusted = last;
    const trusted = !this.isBehind(now) && +now - (last ?? +now) <= LONGEST_GAP_MS;
    if (trusted) this.lastTrusted = Math.max(+now, last ?? 0);
    this.isInDoubt = !trusted;
    this.logChange(now);
    if (this.lastTrusted && (!recorded || this.lastTrusted - recorded >= RECORD_MS))
      await recordTrustedTime(this.db, new Date(this.lastTrusted));
    return trusted;
  }

  /** The time to count idleness from. Null while the clock is behind, and a job fills it in once that is over. */
  readActivityTime(): Date | null {
    const now = new Date();
    return this.isBehind(now) ? null : now;
  }

  private isBehind(now: Date): boolean {
    return +findLatestPlausibleTime(now) < Math.max(this.lastTrusted ?? 0, EARLIEST);
  }

  private async findLastVisit(): Promise<number | undefined> {
    const { _max } = await this.db.player.aggregate({ _max: { lastSeenAt: true } });
    return _max.lastSeenAt?.getTime();
  }

  private logChange(now: Date): void {
    const hasChanged = this.isInDoubt !== this.hasLoggedDoubt;
    // The log is silent until the server listens.
    if (!hasChanged || !log.isLevelEnabled('warn')) return;
    this.hasLoggedDoubt = this.isInDoubt;
    if (!this.isInDoubt) return log.warn('The clock is trusted again, and what was held back goes on');
    log.warn(
      `The clock says ${now.toISOString()}, but the last time that Oddsbox trusted was ` +
        `${new Date(this.lastTrusted ?? EARLIEST).toISOString()}. Play goes on. Held back: erasing idle players, ` +
        'ending idle games, and deleting old tokens, replies, deliveries and backups. If the clock is wrong, put it ' +
        'right, and the hold ends by itself. If it is right, run "node dist/main.js trust-clock"' +
        (this.db.postgres.kind === 'embedded' ? ' with this server stopped' : ''),
    );
  }
}
