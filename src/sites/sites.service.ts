import { Injectable } from '@nestjs/common';
import type { Prisma, Site } from '../generated/prisma/client.js';
import { Callers } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { getRowId, buildNewestFirstQuery, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { createSite, toSiteDto, withNewKey } from './site-rows.js';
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
    return buildPage(await this.db.site.findMany(buildNewestFirstQuery({}, query)), query, getRowId, toSiteDto);
  }

  async read(id: string): Promise<SiteDto> {
    return toSiteDto((await this.db.site.findUnique({ where: { id } })) ?? notFound('site'));
  }

  async change(id: string, changes: SiteChangeDto): Promise<SiteDto> {
    return toSiteDto(await this.update(id, { ...changes }));
  }

  async rotateKey(id: string): Promise<SiteWithKeyDto> {
    const site = await withNewKey((keyHash) => this.update(id, { keyHash }));
    this.callers.forgetTokens(id);
    return site;
  }

  private async update(id: string, data: Prisma.SiteUpdateInput): Promise<Site> {
    await this.read(id);
    return this.db.site.update({ where: { id }, data });
  }
}
