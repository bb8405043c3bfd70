import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import {
  CompactEncrypt,
  compactDecrypt,
  exportJWK,
  generateKeyPair,
  generateSecret,
  SignJWT,
  type JWK,
  type JWTPayload,
} from 'jose';
import { nanoid } from 'nanoid';
import { v7 as uuid } from 'uuid';
import type { LtiKey } from '../generated/prisma/client.js';
import { DAY_MS } from '../platform/time.js';
import { Database } from '../platform/database/database.js';
import { newKeyedLock } from '../platform/keyed-lock.js';

/** A platform may hold something that the old key signed, or an old copy of the key set. */
const OVERLAP_MS = 7 * DAY_MS;
const TOKEN_LIFE_SECONDS = 300;
/**
 * Moodle refuses a token that was issued even a second in its future, and Canvas one that is over five minutes old. So
 * a token is dated half of that earlier, and the two clocks may then differ by as much either way.
 */
export const BACKDATE_SECONDS = 150;
const MOST_SEALED_BYTES = 2 * 1024 * 1024;

type Use = 'sig' | 'enc';

/** What a sealed text is for, so that none can pass as another. */
type Purpose = 'assignment' | 'deep-linking';

/** Oddsbox's own keys. Each is made when it is first needed, and all instances read them from the database. */
@Injectable()
export class Keys {
  private readonly lock = newKeyedLock();

  constructor(private readonly db: Database) {}

  async publicSet(): Promise<{ keys: JWK[] }> {
    await this.findOrCreateKey('sig');
    const OR = [{ retiredAt: null }, { retiredAt: { gt: new Date(Date.now() - OVERLAP_MS) } }];
    const keys = await this.db.ltiKey.findMany({ where: { use: 'sig', OR }, orderBy: { id: 'desc' } });
    return {
      keys: keys.map(({ id, jwk }) => {
        const { kty, n, e } = jwk as JWK;
        return { kty, n, e, kid: id, use: 'sig', alg: 'RS256' };
      }),
    };
  }

  /** Replaces the signing key, and gives the new one's id. Links stay sealed with the key that they have. */
  async rotate(): Promise<string> {
    const { id } = await this.createKey('sig');
    const now = new Date();
    await this.db.ltiKey.deleteMany({ where: { retiredAt: { lt: new Date(+now - OVERLAP_MS) } } });
    await this.db.ltiKey.updateMany({
      where: { use: 'sig', retiredAt: null, id: { not: id } },
      data: { retiredAt: now },
    });
    return id;
  }

  async sign(claims: JWTPayload): Promise<string> {
    const { id, jwk } = await this.findOrCreateKey('sig');
    return new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid: id })
      .setJti(nanoid())
      .setIssuedAt(`${BACKDATE_SECONDS}s ago`)
      .setExpirationTime(`${TOKEN_LIFE_SECONDS}s`)
      .sign(jwk as JWK);
  }

  /** It is compressed first, since a platform must store it and send it with every launch. */
  async seal(purpose: Purpose, value: object): Promise<string> {
    const { id, jwk } = await this.findOrCreateKey('enc');
    return new CompactEncrypt(deflateRawSync(JSON.stringify(value)))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM', kid: id, cty: purpose })
      .encrypt(jwk as JWK);
  }

  /** Undefined unless this server's keys sealed it for that purpose. */
  async open(purpose: Purpose, sealed: string): Promise<object | undefined> {
    const keys = await this.db.ltiKey.findMany({ where: { use: 'enc' } });
    const opened = await compactDecrypt(sealed, ({ kid }) => keys.find(({ id }) => id === kid)?.jwk as JWK, {
      keyManagementAlgorithms: ['dir'],
    }).catch(() => undefined);
    if (opened?.protectedHeader.cty !== purpose) return undefined;
    return JSON.parse(inflateRawSync(opened.plaintext, { maxOutputLength: MOST_SEALED_BYTES }).toString()) as object;
  }

  /** Two instances may each make a first key. Both then work. */
  private findOrCreateKey(use: Use): Promise<LtiKey> {
    return this.lock.acquire(use, async () => {
      const key = await this.db.ltiKey.findFirst({ where: { use, retiredAt: null }, orderBy: { id: 'desc' } });
      return key ?? this.createKey(use);
    });
  }

  private async createKey(use: Use): Promise<LtiKey> {
    const options = { extractable: true };
    const key =
      use === 'sig' ? (await generateKeyPair('RS256', options)).privateKey : await generateSecret('A256GCM', options);
    return this.db.ltiKey.create({ data: { id: uuid(), use, jwk: (await exportJWK(key)) as object } });
  }
}
