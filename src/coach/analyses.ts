import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameRules } from '../catalogue/catalogue.js';
import type { AnalysisDto } from '../catalogue/play.dto.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { unwrapVerdict } from '../platform/problem.js';
import { CoachWorkers } from './coach-workers.js';
import * as jobs from './jobs.js';

/** In characters of JSON. That is over a thousand answers about twelve tiles. */
const MOST_REMEMBERED = 4_000_000;

/** Analyses a position: at once if that is quick, and otherwise on a worker thread. */
@Injectable()
export class Analyses {
  /** Saves a repeated question from waiting behind other callers' simulations and new questions. */
  private readonly slowAnswers = new LRUCache<string, AnalysisDto>({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: (answer, key) => key.length + JSON.stringify(answer).length,
  });

  constructor(
    private readonly solverQuota: SolverQuota,
    private readonly workers: CoachWorkers,
  ) {}

  async analysePosition(callerId: string, setup: GameRules, question: object): Promise<AnalysisDto> {
    const { game, rules } = setup;
    if (!game.coach.isSlow(rules, question)) {
      await this.solverQuota.admit(callerId, setup);
      return { game: game.id, ...unwrapVerdict(game.coach.analyse(rules, question)) };
    }
    const job = { game: game.id, rules, question };
    const key = JSON.stringify(job);
    const known = this.slowAnswers.get(key);
    if (known) return known;
    await this.solverQuota.admitOnWorker(callerId, setup);
    const answer = { game: game.id, ...unwrapVerdict(await this.workers.run(callerId, jobs, 'analyse', job)) };
    this.slowAnswers.set(key, answer);
    return answer;
  }
}
