import { Injectable } from '@nestjs/common';
import { RateLimits } from '../platform/access/rate-limits.js';
import type { GameSetup } from './catalogue.js';

@Injectable()
export class Solving {
  constructor(private readonly rateLimits: RateLimits) {}

  /** Counts rules that the coach must first solve against the caller's rate. Presets are few, and so are free. */
  async admit(callerId: string, { game, rules, custom }: Omit<GameSetup, 'preset'>): Promise<void> {
    if (!custom || game.coach.isReady(rules)) return;
    await this.rateLimits.spend('ruleSets', callerId);
    await this.rateLimits.spend('allRuleSets', '');
  }
}
