import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { SetupDto } from '../catalogue/catalogue.dto.js';
import { loadSetup } from '../catalogue/catalogue.js';
import type { AnalysisDto } from '../catalogue/play.dto.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { parseStrategy } from '../catalogue/strategies.js';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { unwrapVerdict, Problem } from '../platform/problem.js';
import { applyCurrency, type Reader } from '../platform/reader.js';
import { AssignmentGate } from '../sessions/assignment-gate.js';
import { generateSeed } from '../sessions/fairness.js';
import { Histories } from '../sessions/history/histories.js';
import type { Session } from '../sessions/session.js';
import { SessionAccess } from '../sessions/session-access.js';
import { buildAdviceQuestion } from './advice-question.js';
import { Analyses } from './analyses.js';
import type { ExperimentDto, JudgedMoveDto, ReviewDto, SimulationDto } from './coach.dto.js';
import { CoachWorkers } from './coach-workers.js';
import * as jobs from './jobs.js';

@Injectable()
export class CoachService {
  constructor(
    private readonly db: Database,
    private readonly sessions: SessionAccess,
    private readonly histories: Histories,
    private readonly gate: AssignmentGate,
    private readonly solverQuota: SolverQuota,
    private readonly workers: CoachWorkers,
    private readonly analyses: Analyses,
  ) {}

  async analyse(caller: PlayerOrSite, { game, preset, rules, ...question }: SetupDto): Promise<AnalysisDto> {
    const setup = await loadSetup(this.db, caller.siteId, { game, preset, rules });
    return this.analyses.analysePosition(caller.id, setup, question);
  }

  async advise(caller: PlayerOrSite, id: string, query: Record<string, string>): Promise<AnalysisDto> {
    const session = await this.sessions.readForCoach(caller, id);
    await this.sessions.requireAdviceAllowed(caller, session);
    if (session.result) throw new Problem('session-finished', say('coach.over'));
    return this.analyses.analysePosition(caller.id, session, buildAdviceQuestion(session, caller.id, query));
  }

  async review(caller: PlayerOrSite, id: string, reader: Reader, currency?: string): Promise<ReviewDto> {
    const session = await this.sessions.readForCoach(caller, id);
    if (!session.result) throw new Problem('session-not-finished', say('coach.not-over'));
    currency ??= await this.findCurrency(session);
    return { seats: await this.histories.reviewGame(caller.id, session, applyCurrency(reader, currency)) };
  }

  /** It does not check who may know the verdict. */
  async judgeLastChoice(callerId: string, session: Session, reader: Reader): Promise<JudgedMoveDto | null> {
    return this.histories.judgeLastChoice(callerId, session, applyCurrency(reader, await this.findCurrency(session)));
  }

  async simulate(caller: PlayerOrSite, asked: ExperimentDto): Promise<SimulationDto> {
    const setup = await loadSetup(this.db, caller.siteId, asked);
    const { game, rules } = setup;
    const { round, games } = asked;
    const strategy = parseStrategy(setup, asked.strategy);
    await this.solverQuota.admitOnWorker(caller.id, setup);
    const digest = createHash('sha256')
      .update(asked.seed ?? generateSeed())
      .digest();
    const seed = Uint32Array.from([0, 4, 8, 12], (offset) => digest.readUInt32BE(offset));
    return unwrapVerdict(
      await this.workers.run(caller.id, jobs, 'simulate', {
        game: game.id,
        rules,
        experiment: { strategy, round, games },
        seed,
      }),
    );
  }

  private async findCurrency({ game, assignmentId, siteId }: Session): Promise<string | undefined> {
    if (game.score.unit !== 'cents') return undefined;
    const ofClass = assignmentId && (await this.gate.findCurrency(assignmentId));
    return ofClass ?? (siteId ? (await this.db.site.findUnique({ where: { id: siteId } }))?.currency : undefined);
  }
}
