import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { setupAsked } from '../catalogue/catalogue.js';
import type { MoveDto } from '../catalogue/games/play.dto.js';
import { Solving } from '../catalogue/solving.js';
import { join, legalMoves, play, resign, type Change } from '../domain/table.js';
import type { Verdict } from '../domain/verdict.js';
import { tokenNotValid } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { retrying, UNIQUE_VIOLATION } from '../platform/database/errors.js';
import { keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound, orRefuse, Problem } from '../platform/problem.js';
import { drawFrom } from './fairness.js';
import { firstCommit } from './first-commit.js';
import { keyed, Replies, type Answer } from './replies.js';
import { seatMeant } from './seats.js';
import { sessionView } from './session-view.js';
import { advance, sitsAt, unchanged, type Session } from './session.js';
import type { EventListDto, NewSessionDto, ResignationDto, SessionListDto, SessionQueryDto } from './sessions.dto.js';
import { playedBy, readEvents, readSessions } from './store/session-rows.js';
import { SessionStore } from './store/session.store.js';
import { namesVersion } from './versions.js';

/** The headers that make a request safe to send twice. */
export interface Conditions {
  'if-match'?: string;
  'idempotency-key'?: string;
}

@Injectable()
export class SessionsService {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly replies: Replies,
    private readonly solving: Solving,
  ) {}

  create(caller: PlayerCaller, asked: NewSessionDto, conditions: Conditions): Promise<Answer> {
    const request = keyed(caller.id, conditions['idempotency-key'], asked);
    return this.replies.once(request, async () => {
      const creator = await this.player(caller);
      const setup = setupAsked(asked);
      if (asked.seats?.some(({ kind }) => kind === 'bot')) await this.solving.admit(caller.id, setup);
      // A join code may be taken.
      return retrying([UNIQUE_VIOLATION], () => this.store.create({ ...firstCommit(creator, setup, asked), request }));
    });
  }

  async join(caller: PlayerCaller, joinCode: string): Promise<Answer> {
    const player = await this.player(caller);
    const { id } =
      (await this.db.session.findUnique({ where: { joinCode }, select: { id: true } })) ?? notFound('join code');
    return this.store.change(id, (session) =>
      sitsAt(session, caller.id) ? unchanged(session) : advance(session, orRefuse(join(session, player))),
    );
  }

  async callOff(caller: PlayerCaller, id: string): Promise<void> {
    const { creatorId, result } = await this.read(caller, id);
    // Once its creator is erased, anyone left waiting may.
    if (creatorId && creatorId !== caller.id)
      throw new Problem('forbidden', 'Only the player who started a game can call it off');
    if (result) throw new Problem('session-finished', 'This game is over');
    if (!(await this.store.deleteWaiting(id)))
      throw new Problem('session-full', 'This game has begun. To leave it, resign');
  }

  async list(caller: PlayerCaller, query: SessionQueryDto): Promise<SessionListDto> {
    const where = {
      ...playedBy(caller.id),
      status: query.status,
      game: query.game,
      id: { lt: keyAfter(query, isUUID) },
    };
    return pageOf(await readSessions(this.db, where, query.limit + 1), query, ({ id }) => id, sessionView);
  }

  async read(caller: PlayerCaller, id: string): Promise<Session> {
    const session = await this.store.read(id);
    return sitsAt(session, caller.id) ? session : notFound('session');
  }

  async events(caller: PlayerCaller, id: string, query: PageQueryDto): Promise<EventListDto> {
    await this.read(caller, id);
    const after = Number(keyAfter(query, (key) => /^\d{1,9}$/.test(key)) ?? 0);
    return pageOf(
      await readEvents(this.db, id, after, query.limit + 1),
      query,
      ({ number }) => number,
      (event) => event,
    );
  }

  move(caller: PlayerCaller, id: string, move: MoveDto, conditions: Conditions): Promise<Answer> {
    return this.act(caller, id, move, conditions, (session) =>
      play(session, { ...move, seat: seatMeant(session, caller.id, move.seat, 'move') }, drawFrom(session.seed)),
    );
  }

  resign(caller: PlayerCaller, id: string, body: ResignationDto, conditions: Conditions): Promise<Answer> {
    return this.act(caller, id, body, conditions, (session) =>
      resign(session, seatMeant(session, caller.id, body.seat, 'resign')),
    );
  }

  private act(
    caller: PlayerCaller,
    id: string,
    body: object,
    conditions: Conditions,
    judge: (session: Session) => Verdict<Change>,
  ): Promise<Answer> {
    const request = keyed(caller.id, conditions['idempotency-key'], id, body);
    const ifMatch = conditions['if-match'];
    return this.replies.once(request, () =>
      this.store.change(id, (session) => {
        if (!sitsAt(session, caller.id)) notFound('session');
        if (ifMatch !== undefined && !namesVersion(ifMatch, session)) {
          throw new Problem(
            'stale-version',
            `If-Match must name the session's version, which is now ${session.version}`,
          );
        }
        return {
          ...advance(
            session,
            orRefuse(judge(session), () => legalMoves(session)),
          ),
          request,
        };
      }),
    );
  }

  private async player({ id }: PlayerCaller): Promise<{ id: string; name: string }> {
    const player = await this.db.player.findUnique({ where: { id }, select: { id: true, name: true } });
    if (!player) throw tokenNotValid();
    return player;
  }
}
