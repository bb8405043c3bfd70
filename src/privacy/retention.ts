import { Injectable } from '@nestjs/common';
import { INVITATION_LIFE_MS } from '../classes/teachers.service.js';
import { lastSeenPrecisionMs } from '../platform/access/callers.js';
import { CHORE_SIZE, Chores, DAY_MS, HOUR_MS, oneByOne, paceFor } from '../platform/chores.js';
import { Clock, horizon } from '../platform/clock.js';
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
    private readonly chores: Chores,
    clock: Clock,
    settings: Settings,
  ) {
    const idleMs = settings.RETENTION_DAYS * DAY_MS + lastSeenPrecisionMs(settings);
    clock.whileTrusted('erase idle players', paceFor(settings.RETENTION_DAYS), async (now) => {
      await this.restamp(now);
      await this.eraseIdleSince(new Date(+now - idleMs));
    });
    clock.whileTrusted('forget expired tokens', HOUR_MS, async (now) => {
      for (const expiresAt of [{ lt: now }, { gt: horizon(now, SITE_TOKEN_LIFE_MS) }])
        await chores.inBatches((limit) => db.token.deleteMany({ where: { expiresAt }, limit }));
    });
    clock.whileTrusted('forget expired invitations', HOUR_MS, async (now) => {
      for (const expiresAt of [{ lt: now }, { gt: horizon(now, INVITATION_LIFE_MS) }])
        await chores.inBatches((limit) => db.invitation.deleteMany({ where: { expiresAt }, limit }));
    });
  }

  /** A player last seen under a wrong clock is idle from now. */
  private async restamp(now: Date): Promise<void> {
    for (const lastSeenAt of [null, { gt: horizon(now) }])
      await this.chores.inBatches((limit) =>
        this.db.player.updateMany({ where: { lastSeenAt }, data: { lastSeenAt: now }, limit }),
      );
  }

  private async eraseIdleSince(since: Date): Promise<void> {
    // Erasing its only teacher deletes a class, which must not happen while pupils still work in it.
    const isInUse = { fromPlatform: false, members: { some: { player: { lastSeenAt: { gte: since } } } } };
    const hasActiveTeacher = { teachers: { some: { player: { lastSeenAt: { gte: since } } } } };
    const where = { lastSeenAt: { lt: since }, teaches: { none: { class: { ...isInUse, NOT: hasActiveTeacher } } } };
    await oneByOne(await this.db.player.findMany({ where, select: { id: true }, take: CHORE_SIZE }), async ({ id }) => {
      // They may have come back meanwhile.
      if (await this.db.player.count({ where: { ...where, id } })) await this.erasure.erasePlayerIfThere(id);
    });
  }
}
