import { Injectable } from '@nestjs/common';
import { Prisma } from '../generated/prisma/client.js';
import { BandSizes } from '../leaderboards/band-sizes.store.js';
import { Callers } from '../platform/access/callers.js';
import { BATCH_SIZE } from '../platform/jobs/batches.js';
import { Database } from '../platform/database/database.js';
import { Upkeep } from '../platform/database/embedded/upkeep.js';
import { retrying } from '../platform/database/errors.js';
import { notFound } from '../platform/problem.js';
import { SitesService } from '../sites/sites.service.js';
import { PendingErasures } from './pending-erasures.js';
import { aBatchOf, deleteLongLists, LOST_RACES } from './steps.js';

@Injectable()
export class SiteErasure {
  constructor(
    private readonly db: Database,
    private readonly sites: SitesService,
    private readonly callers: Callers,
    private readonly bands: BandSizes,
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
    this.callers.forget(id);
    await retrying(LOST_RACES, async () => {
      const sessions = Prisma.sql`SELECT id, version FROM sessions WHERE site_id = ${id}::uuid`;
      while (await this.db.$executeRaw`DELETE FROM sessions WHERE id = ANY (ARRAY(${aBatchOf(sessions)}))`)
        await this.upkeep.catchUp();
      await deleteLongLists(this.db, player);
      while ((await this.db.player.deleteMany({ where: player, limit: BATCH_SIZE / 10 })).count);
      while ((await this.db.class.deleteMany({ where: { siteId: id }, limit: BATCH_SIZE / 100 })).count);
      while ((await this.db.change.deleteMany({ where: { siteId: id }, limit: BATCH_SIZE })).count);
      await this.db.site.deleteMany({ where: { id } });
      await this.bands.addUp();
    });
    this.callers.forget(id);
  }
}
