import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DAY_MS, HOUR_MS } from '../chores.js';
import { Database } from '../database/database.js';
import { Settings } from '../settings.js';
import { hashOf, PLAYER_TOKEN_PREFIX } from './secrets.js';

export interface PlayerCaller {
  kind: 'player';
  id: string;
  tokenHash: string;
}

/** An `anonymous` caller sent no token, and an `unknown` one sent a token that is not valid. */
export type Caller = PlayerCaller | { kind: 'admin' | 'anonymous' | 'unknown' };

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller;
  }
}

/** How long another instance may go on trusting a revoked token. */
const TRUST_MS = 4000;

export const tokenIn = (authorization = ''): string | undefined => /^bearer +(\S+)$/i.exec(authorization)?.[1];

/** How far a player's `lastSeenAt` may lag, so that most requests need not write it. */
export const lastSeenPrecisionMs = ({ RETENTION_DAYS }: Settings): number =>
  Math.min(HOUR_MS, (RETENTION_DAYS * DAY_MS) / 10);

/** Tells who sent a request. */
@Injectable()
export class Callers {
  private readonly known = new LRUCache<string, PlayerCaller>({ max: 50_000, ttl: TRUST_MS });
  private readonly adminHash: string | undefined;
  private readonly precisionMs: number;
  private revocations = 0;

  constructor(
    private readonly db: Database,
    settings: Settings,
  ) {
    this.adminHash = settings.ADMIN_TOKEN && hashOf(settings.ADMIN_TOKEN);
    this.precisionMs = lastSeenPrecisionMs(settings);
  }

  async identify(authorization: string | undefined): Promise<Caller> {
    if (!authorization) return { kind: 'anonymous' };
    const token = tokenIn(authorization) ?? '';
    const hash = hashOf(token);
    if (hash === this.adminHash) return { kind: 'admin' };
    return this.known.get(hash) ?? (await this.lookUp(token, hash)) ?? { kind: 'unknown' };
  }

  /** Makes a revocation count at once on this instance. */
  forget(id: string): void {
    this.revocations++;
    for (const [hash, caller] of [...this.known]) if (caller.id === id) this.known.delete(hash);
  }

  /** Those of these callers' tokens that still work, asked afresh. */
  async stillValid(callers: PlayerCaller[]): Promise<Set<string>> {
    const hashes = callers.map(({ tokenHash }) => tokenHash);
    const rows = await this.db.$queryRaw<{ hash: string }[]>`SELECT hash FROM tokens WHERE hash = ANY (${hashes})`;
    return new Set(rows.map(({ hash }) => hash));
  }

  private async lookUp(token: string, hash: string): Promise<PlayerCaller | undefined> {
    const [start, revocations] = [performance.now(), this.revocations];
    const caller = token.startsWith(PLAYER_TOKEN_PREFIX) ? await this.findPlayer(hash) : undefined;
    // An answer that raced with a revocation must not be remembered.
    if (caller && revocations === this.revocations) this.known.set(hash, caller, { start });
    return caller;
  }

  private async findPlayer(tokenHash: string): Promise<PlayerCaller | undefined> {
    const now = new Date();
    const [player] = await this.db.$queryRaw<{ id: string }[]>`
      -- prepare: find_player
      WITH token AS (SELECT player_id AS id FROM tokens WHERE hash = ${tokenHash}),
      seen AS (
        UPDATE players SET last_seen_at = ${now}
        WHERE id = (SELECT id FROM token) AND last_seen_at < ${new Date(+now - this.precisionMs)}
      )
      SELECT id FROM token`;
    return player && { kind: 'player', id: player.id, tokenHash };
  }
}
