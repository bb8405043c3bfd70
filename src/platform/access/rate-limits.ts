import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../problem.js';
import { Settings } from '../settings.js';

/** How many a minute, on each instance. A whole school can share one address. */
const RATES = {
  player: [1200, 'requests from one player'],
  site: [60_000, "requests with one site's key"],
  admin: [12_000, 'requests with the admin token'],
  address: [6000, 'requests without a valid token from one address'],
  // Apart and far higher, so that one pupil's wrong codes lock no one out. It is their length that stops guessing.
  signIn: [60_000, 'sign-ins from one address'],
  // A page needs some twenty of them.
  assets: [60_000, "requests for the pages' files from one address"],
  pupils: [5000, 'pupils from class lists'],
  // Each is solved on the event loop.
  ruleSets: [30, 'new rule sets from one player'],
  allRuleSets: [300, 'new rule sets in all'],
} as const;

type Rate = keyof typeof RATES;

@Injectable()
export class RateLimits {
  private readonly limiters: Partial<Record<Rate, RateLimiterMemory>> = {};

  constructor(private readonly settings: Settings) {}

  async admit({ caller, ip, routeOptions: { url } }: FastifyRequest): Promise<void> {
    if (url === '/health') return;
    if (url === '/assets/*') return this.spend('assets', ip);
    if (caller.kind === 'anonymous' || caller.kind === 'unknown') {
      return this.spend(url === '/v1/players/sign-in' ? 'signIn' : 'address', ip);
    }
    return this.spend(caller.kind, 'id' in caller ? caller.id : '');
  }

  async spend(rate: Rate, key: string, count = 1): Promise<void> {
    if (!this.settings.RATE_LIMIT) return;
    const [points, what] = RATES[rate];
    const limiter = (this.limiters[rate] ??= new RateLimiterMemory({ points, duration: 60 }));
    await limiter.consume(key, count).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
      throw new Problem('rate-limited', `Oddsbox takes at most ${points} ${what} a minute`, { retryAfter });
    });
  }
}
