import { Injectable } from '@nestjs/common';
import { expire } from '../domain/table.js';
import { BATCH_SIZE, Batches, processEach } from '../platform/jobs/batches.js';
import { choosePauseForIdleDays, Job } from '../platform/jobs/job.js';
import { DAY_MS } from '../platform/time.js';
import { horizon } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { advance, unchanged } from './session.js';
import { SessionStore } from './store/session.store.js';

/** Ends abandoned sessions. Each step names the version that was seen idle, so a late move or another instance wins. */
@Injectable()
export class Expiry {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly settings: Settings,
    private readonly batches: Batches,
  ) {}

  @Job({ pauseMs: ({ SESSION_IDLE_DAYS }) => choosePauseForIdleDays(SESSION_IDLE_DAYS), needsTrustedClock: true })
  async endIdleSessions(now: Date): Promise<void> {
    await this.restamp(now);
    await this.endIdleSince(new Date(+now - this.settings.SESSION_IDLE_DAYS * DAY_MS));
  }

  /** A session last played under a wrong clock is idle from now. It passes over any that a move has locked. */
  private restamp(now: Date): Promise<void> {
    return this.batches.repeat(async (limit) => ({
      count: await this.db.$executeRaw`
        UPDATE sessions SET idle_since = ${now} WHERE id = ANY (ARRAY(
          SELECT id FROM sessions
          WHERE status IN ('waiting', 'active') AND (idle_since IS NULL OR idle_since > ${horizon(now)})
          LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED
        ))`,
    }));
  }

  private async endIdleSince(since: Date): Promise<void> {
    const idle = await this.db.session.findMany({
      where: { status: { in: ['waiting', 'active'] }, idleSince: { lt: since } },
      select: { id: true, status: true, version: true },
      take: BATCH_SIZE,
    });
    await processEach(idle, ({ id, status, version }) =>
      status === 'waiting'
        ? this.store.deleteWaiting(id, version)
        : this.store.change(id, (session) =>
            session.version === version
              ? { ...advance(session, expire(session)), countsAt: session.updatedAt }
              : unchanged(session),
          ),
    );
  }
}
