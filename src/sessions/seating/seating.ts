import { Injectable } from '@nestjs/common';
import { setupAsked } from '../../catalogue/catalogue.js';
import { SolverQuota } from '../../catalogue/solver-quota.js';
import { join } from '../../domain/table.js';
import type { PlayerCaller } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { FOREIGN_KEY_VIOLATION, retrying, UNIQUE_VIOLATION } from '../../platform/database/errors.js';
import { validated } from '../../platform/http/validation.js';
import { newKeyedLock } from '../../platform/keyed-lock.js';
import { keepWithin, notFound, orRefuse, Problem } from '../../platform/problem.js';
import { ownProfile } from '../../players/profile.js';
import { AssignmentGate } from '../assignment-gate.js';
import { firstCommit } from './first-commit.js';
import { keyed, Replies, type Answer } from '../replies/replies.js';
import { advance, sitsAt, unchanged } from '../session.js';
import { MOST_UNFINISHED, NewAttemptDto, NewSessionDto } from '../sessions.dto.js';
import { SessionStore } from '../store/session.store.js';

/** The two ways into a seat: starting a game, and joining one. */
@Injectable()
export class Seating {
  private readonly lock = newKeyedLock();

  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly replies: Replies,
    private readonly solverQuota: SolverQuota,
    private readonly gate: AssignmentGate,
  ) {}

  create(caller: PlayerCaller, body: { assignmentId?: unknown }, key: string | undefined): Promise<Answer> {
    const { assignmentId = null, ...own } = body;
    const asked = assignmentId === null ? validated(NewSessionDto, own) : validated(NewAttemptDto, body);
    const request = keyed(caller.id, key, asked);
    return this.replies.once(request, () =>
      this.untilSettled(caller, async () => {
        const creator = { ...(await ownProfile(this.db, caller)), siteId: caller.siteId };
        const terms =
          asked instanceof NewAttemptDto
            ? { ...(await this.gate.admit(caller, asked.assignmentId)), seats: asked.seats }
            : { ...asked, setup: setupAsked(asked) };
        await this.checkRoom(caller);
        if (asked.seats?.some(({ kind }) => kind === 'bot')) await this.solverQuota.admit(caller.id, terms.setup);
        return this.store.create({ ...firstCommit(creator, terms), request });
      }),
    );
  }

  join(caller: PlayerCaller, joinCode: string): Promise<Answer> {
    return this.untilSettled(caller, async () => {
      const player = await ownProfile(this.db, caller);
      const { id } =
        (await this.db.session.findUnique({ where: { joinCode, siteId: caller.siteId }, select: { id: true } })) ??
        notFound('join-code');
      return this.store.change(id, async (session) => {
        if (sitsAt(session, caller.id)) return unchanged(session);
        const admission = session.assignmentId
          ? await this.gate.admit(caller, session.assignmentId).catch(asWrongCode)
          : undefined;
        const joined = orRefuse(join(session, player));
        await this.checkRoom(caller);
        return { ...advance(session, joined), ticket: admission?.ticket };
      });
    });
  }

  /**
   * A player takes one seat at a time, so that each counts those before it. Meanwhile a join code or an attempt may be
   * taken, or the assignment changed. Each lost race is another's win.
   */
  private untilSettled({ id }: PlayerCaller, work: () => Promise<Answer>): Promise<Answer> {
    return this.lock.acquire(id, () => retrying([UNIQUE_VIOLATION, FOREIGN_KEY_VIOLATION], work, 100));
  }

  private async checkRoom({ id }: PlayerCaller): Promise<void> {
    const [row] = await this.db.$queryRaw<{ unfinished: number }[]>`
      -- prepare: count_unfinished
      SELECT count(DISTINCT session_id)::int AS unfinished FROM seats WHERE player_id = ${id}::uuid AND outcome IS NULL`;
    keepWithin(MOST_UNFINISHED, row!.unfinished + 1, 'limit.unfinished-games');
  }
}

/** Outside its class, the code of an assignment's game is like any wrong one. */
function asWrongCode(error: unknown): never {
  if (error instanceof Problem && error.code === 'not-found') notFound('join-code');
  throw error;
}
