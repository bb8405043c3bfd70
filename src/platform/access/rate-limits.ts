import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../problem.js';
import { Settings } from '../settings.js';
import type { Caller } from './callers.js';

/** How many a minute, on each instance. A whole school can share one address. */
const RATES = {
  player: [1200, 'requests from one player'],
  admin: [12_000, 'requests with the admin token'],
  address: [6000, 'requests without a valid token from one address'],
} as const;

type Rate = keyof typeof RATES;

@Injectable()
export class RateLimits {
  private readonly limiters: Partial<Record<Rate, RateLimiterMemory>> = {};

  constructor(private readonly settings: Settings) {}

  admit(caller: Caller, address: string): Promise<void> {
    if (caller.kind === 'nobody' || caller.kind === 'stranger') return this.spend('address', address);
    return this.spend(caller.kind, 'id' in caller ? caller.id : '');
  }

  async spend(rate: Rate, key: string): Promise<void> {
    if (!this.settings.RATE_LIMIT) return;
    const [points, what] = RATES[rate];
    const limiter = (this.limiters[rate] ??= new RateLimiterMemory({ points, duration: 60 }));
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
      throw new Problem('rate-limited', `Oddsbox takes at most ${points} ${what} a minute`, { retryAfter });
    });
  }
}
