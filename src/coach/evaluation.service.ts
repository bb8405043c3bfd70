import { Injectable } from '@nestjs/common';
import { loadSetup, type GameRules } from '../catalogue/catalogue.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { parseStrategy } from '../catalogue/strategies.js';
import type { StrategyChoice } from '../domain/coach.js';
import type { Evaluation } from '../domain/evaluation.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { unwrapVerdict } from '../platform/problem.js';
import { CoachWorkers } from './coach-workers.js';
import type { EvaluationRequestDto } from './evaluation.dto.js';
import * as jobs from './jobs.js';

/** Values strategies exactly, always on a worker thread. */
@Injectable()
export class EvaluationService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
    private readonly workers: CoachWorkers,
  ) {}

  async evaluate(caller: PlayerOrSite, game: string, asked: EvaluationRequestDto): Promise<Evaluation> {
    const setup = await loadSetup(this.db, caller.siteId, { game, preset: asked.preset, rules: asked.rules });
    return this.runJob(caller.id, setup, { strategy: parseStrategy(setup, asked.strategy), round: asked.round });
  }

  /** For a strategy that `parseCustomStrategy` has checked. Call it outside any transaction, since it may queue. */
  async computeMean(callerId: string, setup: GameRules, strategy: object): Promise<number> {
    return (await this.runJob(callerId, setup, { strategy })).mean;
  }

  private async runJob(callerId: string, { game, rules }: GameRules, choice: StrategyChoice): Promise<Evaluation> {
    // Rules that are too large are refused before they use up any of the caller's rate.
    const refused = game.coach.findEvaluationFault?.(rules);
    if (refused) return unwrapVerdict(refused);
    await this.solverQuota.admitOnWorker(callerId, { game, rules });
    return unwrapVerdict(await this.workers.run(callerId, jobs, 'evaluate', { game: game.id, rules, choice }));
  }
}
