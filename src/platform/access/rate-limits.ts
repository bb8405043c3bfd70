import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { say } from '../../domain/sentence.js';
import { Problem } from '../problem.js';
import { Settings } from '../settings.js';

/** How many a minute, on each instance. A whole school can share one address. */
const RATES = {
  player: 1200,
  site: 60_000,
  admin: 12_000,
  address: 6000,
  // Each costs a query, so it is counted first. A token that this instance knows to have worked is never held up.
  madeUpTokens: 6000,
  // Apart and far higher, so that one pupil's wrong codes lock no one out. It is their length that stops guessing.
  signIn: 60_000,
  // A page needs some twenty of them.
  assets: 60_000,
  pupils: 5000,
  // Each is solved on the event loop.
  ruleSets: 30,
  allRuleSets: 300,
} as const;

type Rate = keyof typeof RATES;

const WINDOW_MS = 60_000;

/** Routes that take no token, so none is looked up for them. Null is not counted. */
const TOKENLESS = new Map<string | undefined, Rate | null>([
  ['/health', null],
  ['/assets/*', 'assets'],
  ['/v1/players/sign-in', 'signIn'],
]);

export const takesToken = ({ routeOptions }: FastifyRequest): boolean => !TOKENLESS.has(routeOptions.url);

@Injectable()
export class RateLimits {
  /** The cache keeps time by the monotonic clock, so setting the computer's clock changes no wait. */
  private readonly windows = new LRUCache<string, { spent: number }>({ ttl: WINDOW_MS, ttlAutopurge: true });

  constructor(private readonly settings: Settings) {}

  async admit({ caller, ip, routeOptions: { url } }: FastifyRequest): Promise<void> {
    const rate = TOKENLESS.get(url);
    if (rate === null) return;
    if (caller.kind === 'anonymous' || caller.kind === 'unknown') return this.spend(rate ?? 'address', ip);
    return this.spend(caller.kind, 'id' in caller ? caller.id : '');
  }

  async spend(rate: Rate, key: string, count = 1): Promise<void> {
    if (!this.settings.RATE_LIMIT) return;
    const most = RATES[rate];
    const id = `${rate} ${key}`;
    let window = this.windows.get(id);
    if (!window) this.windows.set(id, (window = { spent: 0 }));
    if (window.spent + count > most) {
      const retryAfter = Math.max(1, Math.ceil(this.windows.getRemainingTTL(id) / 1000));
      throw new Problem('rate-limited', say(`rate.${rate}`, { most }), { retryAfter });
    }
    window.spent += count;
  }

  refund(rate: Rate, key: string): void {
    const window = this.windows.get(`${rate} ${key}`);
    if (window) window.spent--;
  }
}
