import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { anyMove, moveIn } from '../catalogue/moves.js';
import { taughtBy } from '../classes/roles.js';
import { legalMoves, play, resign, type Change } from '../domain/table.js';
import type { Verdict } from '../domain/verdict.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { idOf, keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound, orRefuse, Problem } from '../platform/problem.js';
import { drawFrom } from './fairness.js';
import { keyed, Replies, type Answer } from './replies.js';
import { seatMeant } from './seats.js';
import { sessionView } from './session-view.js';
import { advance, sitsAt, type Session } from './session.js';
import type { EventListDto, ResignationDto, SessionListDto, SessionQueryDto } from './sessions.dto.js';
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
  ) {}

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
    return pageOf(await readSessions(this.db, where, query.limit + 1), query, idOf, sessionView);
  }

  async read(caller: PlayerOrSite, id: string): Promise<Session> {
    const session = await this.store.read(id);
    await this.checkReader(caller, session);
    return session;
  }

  /** A session is for its players, their site's key and, in an assignment, the teacher. */
  async checkReader(caller: PlayerOrSite, session: Session): Promise<void> {
    const { siteId, assignmentId: id } = session;
    if (caller.kind === 'site' ? siteId === caller.id : sitsAt(session, caller.id)) return;
    if (!id || !(await this.db.assignment.count({ where: { id, class: taughtBy(caller) } }))) notFound('session');
  }

  async events(caller: PlayerOrSite, id: string, query: PageQueryDto): Promise<EventListDto> {
    await this.read(caller, id);
    const after = Number(keyAfter(query, (key) => /^\d{1,9}$/.test(key)) ?? 0);
    return pageOf(
      await readEvents(this.db, id, after, query.limit + 1),
      query,
      ({ number }) => number,
      (event) => event,
    );
  }

  move(caller: PlayerCaller, id: string, body: object, conditions: Conditions): Promise<Answer> {
    const asked = anyMove(body);
    return this.act(caller, id, asked, conditions, (session) => {
      const move = { ...moveIn(session.game, asked), seat: seatMeant(session, caller.id, asked.seat, 'move') };
      return play(session, move, drawFrom(session.seed));
    });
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
        if (!sitsAt(session, caller.id)) return this.refuseOnlooker(caller, session);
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

  private async refuseOnlooker(caller: PlayerOrSite, session: Session): Promise<never> {
    await this.checkReader(caller, session);
    throw new Problem('forbidden', 'You may watch this game, but have no seat in it');
  }
}
