import { Injectable } from '@nestjs/common';
import type { Prisma, Site } from '../generated/prisma/client.js';
import { Callers } from '../platform/access/callers.js';
import { CHORE_SIZE } from '../platform/chores.js';
import { Database } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, retrying } from '../platform/database/errors.js';
import { idOf, newestFirst, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { createSite, siteView, withNewKey } from './site-rows.js';
import type { NewSiteDto, SiteChangeDto, SiteDto, SiteListDto, SiteWithKeyDto } from './sites.dto.js';

@Injectable()
export class SitesService {
  constructor(
    private readonly db: Database,
    private readonly callers: Callers,
    private readonly settings: Settings,
  ) {}

  create(asked: NewSiteDto): Promise<SiteWithKeyDto> {
    return createSite(this.db, this.settings, asked);
  }

  async list(query: PageQueryDto): Promise<SiteListDto> {
    return pageOf(await this.db.site.findMany(newestFirst({}, query)), query, idOf, siteView);
  }

  async read(id: string): Promise<SiteDto> {
    return siteView((await this.db.site.findUnique({ where: { id } })) ?? notFound('site'));
  }

  async change(id: string, changes: SiteChangeDto): Promise<SiteDto> {
    return siteView(await this.update(id, { ...changes }));
  }

  async rotateKey(id: string): Promise<SiteWithKeyDto> {
    const site = await withNewKey((keyHash) => this.update(id, { keyHash }));
    this.callers.forget(id);
    return site;
  }

  /** Everyone is shut out first. The rest goes in small steps, so that no other site's move waits for it. */
  async erase(id: string): Promise<void> {
    await this.rotateKey(id);
    await this.db.token.deleteMany({ where: { player: { siteId: id } } });
    this.callers.forget(id);
    const some = { where: { siteId: id }, limit: CHORE_SIZE };
    // A game that slipped in meanwhile makes the delete fail, and the next try finds it.
    await retrying([FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, DEADLOCK], async () => {
      while ((await this.db.session.deleteMany(some)).count);
      while ((await this.db.player.deleteMany(some)).count);
      await this.db.site.deleteMany({ where: { id } });
    });
  }

  private async update(id: string, data: Prisma.SiteUpdateInput): Promise<Site> {
    await this.read(id);
    return this.db.site.update({ where: { id }, data });
  }
}
