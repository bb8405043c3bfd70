import { Injectable } from '@nestjs/common';
import { INVITATION_LIFE_MS } from '../classes/teachers.service.js';
import { chooseLastSeenPrecisionMs } from '../platform/access/callers.js';
import { BATCH_SIZE, Batches, processEach } from '../platform/jobs/batches.js';
import { choosePauseForIdleDays, Job } from '../platform/jobs/job.js';
import { DAY_MS, HOUR_MS } from '../platform/time.js';
import { findLatestPlausibleTime } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { SITE_TOKEN_LIFE_MS } from '../players/players.service.js';
import { Erasure } from './erasure.js';

/** Erases idle players, and forgets expired tokens and invitations. */
@Injectable()
export class Retention {
  constructor(
    private readonly db: Database,
    private readonly erasure: Erasure,
    private readonly batches: Batches,
    private readonly settings: Settings,
  ) {}

  @Job({ pauseMs: ({ RETENTION_DAYS }) => choosePauseForIdleDays(RETENTION_DAYS), needsTrustedClock: true })
  async eraseIdlePlayers(now: Date): Promise<void> {
    const idleMs = this.settings.RETENTION_DAYS * DAY_MS + chooseLastSeenPrecisionMs(this.settings);
    await this.resetLastSeenTimes(now);
    await this.eraseIdleSince(new Date(+now - idleMs));
  }

  @Job({ pauseMs: HOUR_MS, needsTrustedClock: true })
  deleteExpiredTokens(now: Date): Promise<void> {
    return this.batches.deleteExpired(now, SITE_TOKEN_LIFE_MS, (expiresAt, limit) =>
      this.db.token.deleteMany({ where: { expiresAt }, limit }),
    );
  }

  @Job({ pauseMs: HOUR_MS, needsTrustedClock: true })
  deleteExpiredInvitations(now: Date): Promise<void> {
    return this.batches.deleteExpired(now, INVITATION_LIFE_MS, (expiresAt, limit) =>
      this.db.invitation.deleteMany({ where: { expiresAt }, limit }),
    );
  }

  /** Sets a last visit to now if it is missing, or if a wrong clock put it far in the future. */
  private async resetLastSeenTimes(now: Date): Promise<void> {
    for (const lastSeenAt of [null, { gt: findLatestPlausibleTime(now) }])
      await this.batches.repeat((limit) =>
        this.db.player.updateMany({ where: { lastSeenAt }, data: { lastSeenAt: now }, limit }),
      );
  }

  private async eraseIdleSince(since: Date): Promise<void> {
    // Erasing its only teacher deletes a class, which must not happen while pupils still work in it.
    const isInUse = { hasExternalRoster: false, members: { some: { player: { lastSeenAt: { gte: since } } } } };
    const hasActiveTeacher = { teachers: { some: { player: { lastSeenAt: { gte: since } } } } };
    const where = { lastSeenAt: { lt: since }, teaches: { none: { class: { ...isInUse, NOT: hasActiveTeacher } } } };
    await processEach(
      await this.db.player.findMany({ where, select: { id: true }, take: BATCH_SIZE }),
      async ({ id }) => {
        // Check again, since the player may have used Oddsbox after the list was read.
        if (await this.db.player.count({ where: { ...where, id } })) await this.erasure.erasePlayerIfExists(id);
      },
    );
  }
}
