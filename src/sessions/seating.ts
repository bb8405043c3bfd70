import { Injectable } from '@nestjs/common';
import { setupAsked } from '../catalogue/catalogue.js';
import { Solving } from '../catalogue/solving.js';
import { join } from '../domain/table.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { FOREIGN_KEY_VIOLATION, retrying, UNIQUE_VIOLATION } from '../platform/database/errors.js';
import { validated } from '../platform/http/validation.js';
import { notFound, orRefuse, Problem } from '../platform/problem.js';
import { ownProfile } from '../players/profile.js';
import { planAttempt } from './attempts.js';
import { firstCommit } from './first-commit.js';
import { keyed, Replies, type Answer } from './replies.js';
import { advance, sitsAt, unchanged } from './session.js';
import { NewAttemptDto, NewSessionDto } from './sessions.dto.js';
import { SessionStore } from './store/session.store.js';

/** Meanwhile a join code or an attempt may be taken, or the assignment changed. Each lost race is another's win. */
const untilSettled = (work: () => Promise<Answer>): Promise<Answer> =>
  retrying([UNIQUE_VIOLATION, FOREIGN_KEY_VIOLATION], work, 100);

/** The two ways into a seat: starting a game, and joining one. */
@Injectable()
export class Seating {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly replies: Replies,
    private readonly solving: Solving,
  ) {}

  create(caller: PlayerCaller, body: { assignmentId?: unknown }, key: string | undefined): Promise<Answer> {
    const { assignmentId = null, ...own } = body;
    const asked = assignmentId === null ? validated(NewSessionDto, own) : validated(NewAttemptDto, body);
    const request = keyed(caller.id, key, asked);
    return this.replies.once(request, () =>
      untilSettled(async () => {
        const creator = { ...(await ownProfile(this.db, caller)), siteId: caller.siteId };
        const plan =
          asked instanceof NewAttemptDto
            ? { ...(await planAttempt(this.db, caller, asked.assignmentId)), seats: asked.seats }
            : { ...asked, setup: setupAsked(asked) };
        if (asked.seats?.some(({ kind }) => kind === 'bot')) await this.solving.admit(caller.id, plan.setup);
        return this.store.create({ ...firstCommit(creator, plan), request });
      }),
    );
  }

  join(caller: PlayerCaller, joinCode: string): Promise<Answer> {
    return untilSettled(async () => {
      const player = await ownProfile(this.db, caller);
      const { id } =
        (await this.db.session.findUnique({ where: { joinCode, siteId: caller.siteId }, select: { id: true } })) ??
        notFound('join code');
      return this.store.change(id, async (session) => {
        if (sitsAt(session, caller.id)) return unchanged(session);
        const plan = session.assignmentId
          ? await planAttempt(this.db, caller, session.assignmentId).catch(asWrongCode)
          : undefined;
        return { ...advance(session, orRefuse(join(session, player))), attempt: plan?.attempt };
      });
    });
  }
}

/** Outside its class, the code of an assignment's game is like any wrong one. */
function asWrongCode(error: unknown): never {
  if (error instanceof Problem && error.code === 'not-found') notFound('join code');
  throw error;
}
