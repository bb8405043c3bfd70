import { Injectable } from '@nestjs/common';
import { loadNewSetup } from '../../catalogue/catalogue.js';
import { isCustomPresetId } from '../../catalogue/custom-presets/find-presets.js';
import { SolverQuota } from '../../catalogue/solver-quota.js';
import { say } from '../../domain/sentence.js';
import { join, leave } from '../../domain/table.js';
import { createBadTokenProblem } from '../../platform/access/access.js';
import type { PlayerCaller } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { FOREIGN_KEY_VIOLATION, retryOnSqlState, UNIQUE_VIOLATION } from '../../platform/database/errors.js';
import { validateDto } from '../../platform/http/validation.js';
import { newKeyedLock } from '../../platform/keyed-lock.js';
import { enforceLimit, notFound, unwrapVerdict, Problem } from '../../platform/problem.js';
import { translateToEnglish } from '../../platform/wording.js';
import { AssignmentGate } from '../assignment-gate.js';
import { DailyGate } from '../daily-gate.js';
import { BotTables } from '../history/bot-tables.js';
import { toIdempotentRequest, MoveRecords, type PlayResult } from '../move-records.js';
import { buildCommit, hasSeat, buildEmptyCommit, type IdempotentRequest, type Session } from '../session.js';
import { MOST_UNFINISHED, NewAttemptDto, NewSessionDto, type RematchDto } from '../sessions.dto.js';
import { SessionAccess } from '../session-access.js';
import { readPlayerToSeat, type PlayerToSeat } from '../store/session-queries.store.js';
import { SessionStore } from '../store/session.store.js';
import { buildFirstCommit, type SessionOptions } from './first-commit.js';
import { buildRematchRequest } from './rematch.js';

type Newcomer = PlayerToSeat & Pick<PlayerCaller, 'id' | 'siteId'>;

const checkUnfinishedLimit = ({ unfinishedGames }: Newcomer): void =>
  enforceLimit(MOST_UNFINISHED, unfinishedGames + 1, 'limit.unfinished-games');

/** Taking a seat, by starting a game or joining one, and giving it back before play begins. */
@Injectable()
export class Seating {
  private readonly lock = newKeyedLock();

  constructor(
    private readonly db: Database,
    private readonly access: SessionAccess,
    private readonly store: SessionStore,
    private readonly records: MoveRecords,
    private readonly solverQuota: SolverQuota,
    private readonly assignmentGate: AssignmentGate,
    private readonly dailyGate: DailyGate,
    private readonly botTables: BotTables,
  ) {}

  create(caller: PlayerCaller, body: { assignmentId?: unknown }, key: string | undefined): Promise<PlayResult> {
    const { assignmentId = null, ...own } = body;
    const asked = assignmentId === null ? validateDto(NewSessionDto, own) : validateDto(NewAttemptDto, body);
    const request = toIdempotentRequest(caller.id, key, asked);
    return this.records.runOnce(request, () =>
      this.lockAndRetry(caller, () => this.startSession(caller, asked, { request })),
    );
  }

  /** Members will read it, so its seat does not bear the teacher's name. */
  createClassGame(teacher: PlayerCaller, assignmentId: string): Promise<PlayResult> {
    const seats = [{ kind: 'me', name: translateToEnglish(say('class-game.seat')) }];
    // The whole room must see each roll, so the dice are the server's.
    const options = { classGame: true, realDice: false };
    return this.lockAndRetry(teacher, () => this.startSession(teacher, { assignmentId, seats }, options));
  }

  join(caller: PlayerCaller, joinCode: string): Promise<PlayResult> {
    return this.lockAndRetry(caller, async () => {
      const player = await this.readNewcomer(caller);
      const found = await this.db.session.findUnique({
        where: { joinCode, siteId: caller.siteId },
        select: { id: true },
      });
      return this.takeSeat(caller, player, (found ?? notFound('join-code')).id);
    });
  }

  /** The first of a finished game's players to ask starts the next, and the others join it. */
  async rematch(caller: PlayerCaller, id: string): Promise<PlayResult> {
    const asked = buildRematchRequest(await this.requireOwnSession(caller, id), caller.id);
    return this.lockAndRetry(caller, async () => {
      const next = await this.db.session.findUnique({ where: { rematchOf: id }, select: { id: true } });
      return next
        ? this.takeSeat(caller, await this.readNewcomer(caller), next.id)
        : this.startSession(caller, asked, { rematchOf: id });
    });
  }

  async readRematch(caller: PlayerCaller, id: string): Promise<RematchDto> {
    await this.requireOwnSession(caller, id);
    return { waiting: (await this.db.session.count({ where: { rematchOf: id, status: 'waiting' } })) > 0 };
  }

  async leave(caller: PlayerCaller, id: string): Promise<void> {
    await this.store.change(id, async (session) => {
      const own = session.seats.find(({ playerId }) => playerId === caller.id);
      if (!own) return this.access.refuseOnlooker(caller, session);
      const left = unwrapVerdict(leave(session, own.seat));
      if (session.creatorId === caller.id) throw new Problem('forbidden', say('session.creator-stays'));
      return buildCommit(session, left);
    });
  }

  private async requireOwnSession(caller: PlayerCaller, id: string): Promise<Session> {
    const session = await this.store.read(id);
    return hasSeat(session, caller.id) ? session : this.access.refuseOnlooker(caller, session);
  }

  private async startSession(
    caller: PlayerCaller,
    asked: NewSessionDto | NewAttemptDto,
    {
      request,
      ...extras
    }: { request?: IdempotentRequest } & Pick<SessionOptions, 'rematchOf' | 'classGame' | 'realDice'>,
  ): Promise<PlayResult> {
    const creator = await this.readNewcomer(caller);
    const options = await this.loadOptions(caller, asked);
    checkUnfinishedLimit(creator);
    // A ranked game's moves are judged as they are made, and a move is never refused for the solver's sake.
    if (isCustomPresetId(options.setup.preset)) await this.solverQuota.admitAndSolve(caller.id, options.setup);
    else if (asked.seats?.some(({ kind }) => kind === 'bot')) await this.solverQuota.admit(caller.id, options.setup);
    await this.botTables.prepare(caller.id, { ...options.setup, seats: asked.seats });
    return this.store.create({ ...buildFirstCommit(creator, { ...options, ...extras }), request });
  }

  private async loadOptions(caller: PlayerCaller, asked: NewSessionDto | NewAttemptDto): Promise<SessionOptions> {
    if ('assignmentId' in asked)
      return { ...(await this.assignmentGate.admit(caller, asked.assignmentId)), seats: asked.seats };
    if (asked.daily) return this.dailyGate.admit(caller, asked);
    return { ...asked, setup: await loadNewSetup(this.db, caller.siteId, asked) };
  }

  private takeSeat(caller: PlayerCaller, player: Newcomer, id: string): Promise<PlayResult> {
    return this.store.change(id, async (session) => {
      if (hasSeat(session, caller.id)) return buildEmptyCommit(session);
      const admission = session.assignmentId
        ? await this.assignmentGate.admit(caller, session.assignmentId).catch(throwWrongJoinCode)
        : undefined;
      if (admission && !admission.ticket) throw new Problem('forbidden', say('assignment.members-only'));
      const joined = unwrapVerdict(join(session, player));
      checkUnfinishedLimit(player);
      await this.botTables.prepare(caller.id, session);
      return { ...buildCommit(session, joined), ticket: admission?.ticket };
    });
  }

  /**
   * A player takes one seat at a time, so that the limit on unfinished games counts the earlier ones. If another request
   * took the same join code, rematch or attempt number first, or the assignment changed meanwhile, try again.
   */
  private lockAndRetry({ id }: PlayerCaller, work: () => Promise<PlayResult>): Promise<PlayResult> {
    return this.lock.acquire(id, () => retryOnSqlState([UNIQUE_VIOLATION, FOREIGN_KEY_VIOLATION], work, 100));
  }

  /** Tokens are cached for a while, so the caller may have been erased since theirs was checked. */
  private async readNewcomer({ id, siteId }: PlayerCaller): Promise<Newcomer> {
    const player = await readPlayerToSeat(this.db, id);
    if (!player) throw createBadTokenProblem();
    return { id, siteId, ...player };
  }
}

/** Someone outside the class is told that the join code is wrong, so they cannot learn that the game exists. */
function throwWrongJoinCode(error: unknown): never {
  if (error instanceof Problem && error.code === 'not-found') notFound('join-code');
  throw error;
}
