import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RateLimits } from '../platform/access/rate-limits.js';
import type { GameRules } from './catalogue.js';

/** The built-in presets are few, so solving them is free. A site's own are not. */
const isFreeToSolve = ({ game, rules }: GameRules): boolean =>
  game.coach.isReady(rules) || game.presets.some((preset) => isDeepStrictEqual(preset.rules, rules));

@Injectable()
export class SolverQuota {
  private readonly sentToWorkers = new LRUCache<string, true>({ max: 64 });

  constructor(private readonly rateLimits: RateLimits) {}

  /** Counts rules that the coach must first solve against the caller's rate. */
  async admit(callerId: string, setup: GameRules): Promise<void> {
    if (isFreeToSolve(setup)) return;
    await this.rateLimits.spend('ruleSets', callerId);
    await this.rateLimits.spend('allRuleSets', '');
  }

  /**
   * For a game whose moves will need the solution. It is solved now, so that a class which plays the same rules is
   * counted once, and not once for each game.
   */
  async admitAndSolve(callerId: string, setup: GameRules): Promise<void> {
    if (isFreeToSolve(setup)) return;
    await this.admit(callerId, setup);
    setup.game.coach.analyse(setup.rules, {});
  }

  /** Like `admit`, for rules that are solved on a worker thread, and so cost the event loop nothing. */
  async admitOnWorker(callerId: string, setup: GameRules): Promise<void> {
    const key = JSON.stringify(setup.rules);
    if (isFreeToSolve(setup) || this.sentToWorkers.get(key)) return;
    await this.rateLimits.spend('ruleSets', callerId);
    this.sentToWorkers.set(key, true);
  }
}
