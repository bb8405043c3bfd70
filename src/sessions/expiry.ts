import { Injectable } from '@nestjs/common';
import { expire } from '../domain/table.js';
import { BATCH_SIZE, Batches, processEach } from '../platform/jobs/batches.js';
import { choosePauseForIdleDays, Job } from '../platform/jobs/job.js';
import { DAY_MS } from '../platform/time.js';
import { findLatestPlausibleTime } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { buildCommit, buildEmptyCommit } from './session.js';
import { resetIdleTimes } from './store/session-queries.store.js';
import { SessionStore } from './store/session.store.js';

/** Ends abandoned sessions. One whose version has changed since it was found idle is left alone. */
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
    // A session that was last played under a wrong clock counts as idle from now.
    await this.batches.repeat((limit) => resetIdleTimes(this.db, { now, latest: findLatestPlausibleTime(now), limit }));
    await this.endSessionsIdleBefore(new Date(+now - this.settings.SESSION_IDLE_DAYS * DAY_MS));
  }

  private async endSessionsIdleBefore(since: Date): Promise<void> {
    const idle = await this.db.session.findMany({
      where: { status: { in: ['waiting', 'active'] }, idleSince: { lt: since } },
      select: { id: true, status: true, version: true },
      take: BATCH_SIZE,
    });
    await processEach(idle, ({ id, status, version }) =>
      status === 'waiting'
        ? this.store.deleteWaitingSession(id, version)
        : this.store.change(id, (session) =>
            session.version === version
              ? { ...buildCommit(session, expire(session)), countsAt: session.updatedAt }
              : buildEmptyCommit(session),
          ),
    );
  }
}
