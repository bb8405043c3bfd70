import { v7 as uuid } from 'uuid';
import type { Site } from '../generated/prisma/client.js';
import { hashSecret, newToken, SITE_KEY_PREFIX } from '../platform/access/secrets.js';
import type { Database, Transaction } from '../platform/database/database.js';
import type { Settings } from '../platform/settings.js';
import type { NewSiteDto, SiteDto, SiteWithKeyDto } from './sites.dto.js';

export const toSiteDto = ({ id, name, origins, timeZone, currency, createdAt }: Site): SiteDto => ({
  id,
  name,
  origins,
  timeZone,
  currency,
  createdAt,
});

export async function withNewKey(store: (keyHash: string) => Promise<Site>): Promise<SiteWithKeyDto> {
  const key = newToken(SITE_KEY_PREFIX);
  return { ...toSiteDto(await store(hashSecret(key))), key };
}

export const createSite = (db: Database, settings: Settings, asked: NewSiteDto): Promise<SiteWithKeyDto> =>
  withNewKey((keyHash) => {
    const { name, origins = [], timeZone = settings.TIME_ZONE, currency } = asked;
    return db.site.create({ data: { id: uuid(), name, origins, timeZone, currency, keyHash, createdAt: new Date() } });
  });

/** A site, and where its days begin. The public site has no id. */
export interface ZonedSite {
  id: string | null;
  timeZone: string;
}

export const requireSite = async (id: string | null, db: Transaction, { TIME_ZONE }: Settings): Promise<ZonedSite> =>
  id ? db.site.findUniqueOrThrow({ where: { id }, select: { id: true, timeZone: true } }) : { id, timeZone: TIME_ZONE };
