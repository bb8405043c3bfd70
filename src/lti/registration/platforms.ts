import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { say } from '../../domain/sentence.js';
import type { LtiPlatform, Site } from '../../generated/prisma/client.js';
import { Database } from '../../platform/database/database.js';
import { readSqlState, UNIQUE_VIOLATION } from '../../platform/database/errors.js';
import { getRowId, buildNewestFirstQuery, buildPage, type PageQueryDto } from '../../platform/http/lists.dto.js';
import { notFound, Problem } from '../../platform/problem.js';
import { Settings } from '../../platform/settings.js';
import { readUrl } from '../reading.js';
import type { NewPlatformDto, PlatformChangeDto, PlatformDto, PlatformListDto } from './platforms.dto.js';

const include = { site: true };

function toPlatformDto(platform: LtiPlatform & { site: Site }): PlatformDto {
  const { id, siteId, site, issuer, clientId, authUrl, tokenUrl, keysUrl, deploymentIds, tokenAudience } = platform;
  return { id, siteId, name: site.name, issuer, clientId, authUrl, tokenUrl, keysUrl, deploymentIds, tokenAudience };
}

const listHosts = ({ issuer, authUrl, tokenUrl, keysUrl }: Omit<PlatformChangeDto, 'name'>): string[] => [
  ...new Set([issuer, authUrl, tokenUrl, keysUrl].flatMap((url) => (readUrl(url) ? new URL(url!).host : []))),
];

function refuseDuplicate(error: unknown): never {
  throw readSqlState(error) === UNIQUE_VIOLATION ? new Problem('already-registered', say('lti.registered')) : error;
}

@Injectable()
export class Platforms {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  /** Each platform gets a site of its own. That site starts with no key, since only launches act for it. */
  async create(
    { name, deploymentIds = [], ...asked }: NewPlatformDto,
    trustedHosts = listHosts(asked),
  ): Promise<PlatformDto> {
    const site = {
      id: uuid(),
      name,
      origins: [],
      timeZone: this.settings.TIME_ZONE,
      playersMayRename: false,
      createdAt: new Date(),
    };
    const data = { ...asked, id: uuid(), deploymentIds, trustedHosts, site: { create: site } };
    return toPlatformDto(await this.db.ltiPlatform.create({ data, include }).catch(refuseDuplicate));
  }

  async list(query: PageQueryDto): Promise<PlatformListDto> {
    return buildPage(
      await this.db.ltiPlatform.findMany({ ...buildNewestFirstQuery({}, query), include }),
      query,
      getRowId,
      toPlatformDto,
    );
  }

  async read(id: string): Promise<PlatformDto> {
    return toPlatformDto((await this.db.ltiPlatform.findUnique({ where: { id }, include })) ?? notFound('platform'));
  }

  /** A trusted host loses its trust once none of the platform's addresses uses it. */
  async change(id: string, { name, ...changes }: PlatformChangeDto): Promise<PlatformDto> {
    const old = (await this.db.ltiPlatform.findUnique({ where: { id } })) ?? notFound('platform');
    const { issuer = old.issuer, authUrl = old.authUrl, tokenUrl = old.tokenUrl, keysUrl = old.keysUrl } = changes;
    const given = [...old.trustedHosts, ...listHosts(changes)];
    const trustedHosts = listHosts({ issuer, authUrl, tokenUrl, keysUrl }).filter((host) => given.includes(host));
    const data = { ...changes, trustedHosts, site: { update: { name } } };
    return toPlatformDto(await this.db.ltiPlatform.update({ where: { id }, data, include }).catch(refuseDuplicate));
  }
}
