import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import type { FoundClassListDto, FoundPlayerListDto, NameSearchQueryDto } from './admin.dto.js';
import { searchNames } from './name-search.js';

const SHOWN = { id: true, name: true, siteId: true, createdAt: true, site: { select: { name: true } } } as const;

/** Finds classes and players on every site. It never reads a pupil's name in class. */
@Injectable()
export class SearchService {
  constructor(private readonly db: Database) {}

  async findClasses(query: NameSearchQueryDto): Promise<FoundClassListDto> {
    const { items: ids, nextCursor } = await searchNames(query, (step) => this.db.class.findMany(step));
    const classes = await this.db.class.findMany({
      where: { id: { in: ids } },
      orderBy: { id: 'desc' },
      select: { ...SHOWN, archived: true, hasExternalRoster: true, externalId: true },
    });
    const sizes = await this.db.member.groupBy({ by: ['classId'], where: { classId: { in: ids } }, _count: true });
    const items = classes.map(({ site, hasExternalRoster, externalId, ...found }) => ({
      ...found,
      // Only a site's roster gives a class an external id.
      fromPlatform: hasExternalRoster && externalId === null,
      fromRoster: externalId !== null,
      siteName: site?.name ?? null,
      members: sizes.find(({ classId }) => classId === found.id)?._count ?? 0,
    }));
    return { items, nextCursor };
  }

  async findPlayers(query: NameSearchQueryDto): Promise<FoundPlayerListDto> {
    const { items: ids, nextCursor } = await searchNames(query, (step) => this.db.player.findMany(step));
    const players = await this.db.player.findMany({
      where: { id: { in: ids } },
      orderBy: { id: 'desc' },
      select: SHOWN,
    });
    return { items: players.map(({ site, ...found }) => ({ ...found, siteName: site?.name ?? null })), nextCursor };
  }
}
