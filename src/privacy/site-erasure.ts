import { Injectable } from '@nestjs/common';
import { BandSizesStore } from '../leaderboards/band-sizes.store.js';
import { Callers } from '../platform/access/callers.js';
import { BATCH_SIZE } from '../platform/jobs/batches.js';
import { Database } from '../platform/database/database.js';
import { Upkeep } from '../platform/database/embedded/upkeep.js';
import { retryOnSqlState } from '../platform/database/errors.js';
import { notFound } from '../platform/problem.js';
import { SESSIONS_AT_ONCE } from '../sessions/store/session-rows.js';
import { SitesService } from '../sites/sites.service.js';
import { PendingErasures } from './pending-erasures.js';
import { deleteLongLists, LOST_RACES, takeOneStep } from './steps.js';

@Injectable()
export class SiteErasure {
  constructor(
    private readonly db: Database,
    private readonly sites: SitesService,
    private readonly callers: Callers,
    private readonly bands: BandSizesStore,
    private readonly upkeep: Upkeep,
    private readonly pending: PendingErasures,
  ) {
    pending.setEraser('site', (id) => this.deleteSite(id));
  }

  async erase(id: string): Promise<void> {
    if (!(await this.pending.erase('site', id))) notFound('site');
  }

  /** Everyone is shut out first, and again at the end, since a learning platform may have launched someone meanwhile. */
  private async deleteSite(id: string): Promise<void> {
    await this.sites.rotateKey(id);
    const player = { siteId: id };
    while ((await this.db.token.deleteMany({ where: { player }, limit: BATCH_SIZE })).count);
    this.callers.forgetTokens(id);
    await retryOnSqlState(LOST_RACES, async () => {
      while (await this.deleteSomeSessions(id)) await this.upkeep.tidyDatabase();
      await deleteLongLists(this.db, player);
      while ((await this.db.player.deleteMany({ where: player, limit: BATCH_SIZE / 10 })).count);
      while ((await this.db.class.deleteMany({ where: { siteId: id }, limit: BATCH_SIZE / 100 })).count);
      while ((await this.db.change.deleteMany({ where: { siteId: id }, limit: BATCH_SIZE })).count);
      await this.db.site.deleteMany({ where: { id } });
      await this.bands.applyBandChanges();
    });
    this.callers.forgetTokens(id);
  }

  /** Returns false once none is left. */
  private async deleteSomeSessions(siteId: string): Promise<boolean> {
    const select = { id: true, version: true };
    const sessions = await this.db.session.findMany({ where: { siteId }, select, take: SESSIONS_AT_ONCE });
    await this.db.session.deleteMany({ where: { id: { in: takeOneStep(sessions) } } });
    return sessions.length > 0;
  }
}
