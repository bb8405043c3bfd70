import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RateLimits } from '../platform/access/rate-limits.js';
import type { GameSetup } from './catalogue.js';

@Injectable()
export class SolverQuota {
  private readonly simulated = new LRUCache<string, true>({ max: 64 });

  constructor(private readonly rateLimits: RateLimits) {}

  /** Counts rules that the coach must first solve against the caller's rate. Presets are few, and so are free. */
  async admit(callerId: string, { game, rules, custom }: GameSetup): Promise<void> {
    if (!custom || game.coach.isReady(rules)) return;
    await this.rateLimits.spend('ruleSets', callerId);
    await this.rateLimits.spend('allRuleSets', '');
  }

  /** The same for a simulation, whose rules are solved on a worker and so cost the event loop nothing. */
  async admitSimulation(callerId: string, { game, rules, custom }: GameSetup): Promise<void> {
    const key = JSON.stringify(rules);
    if (!custom || game.coach.isReady(rules) || this.simulated.get(key)) return;
    await this.rateLimits.spend('ruleSets', callerId);
    this.simulated.set(key, true);
  }
}
