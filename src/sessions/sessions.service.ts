import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { whereOpenToCard } from '../platform/access/card-scope.js';
import { Database } from '../platform/database/database.js';
import { getRowId, decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound, Problem } from '../platform/problem.js';
import { AssignmentGate } from './assignment-gate.js';
import { toSessionDto } from './session-view.js';
import { hasSeat, type Session } from './session.js';
import type { EventListDto, OwnSessionQueryDto, SessionListDto } from './sessions.dto.js';
import { wherePlayer, readEvents, readSessions, whereActivePlayer } from './store/session-rows.js';
import { SessionStore } from './store/session.store.js';

@Injectable()
export class SessionsService {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly gate: AssignmentGate,
  ) {}

  async cancel(caller: PlayerCaller, id: string): Promise<void> {
    const { creatorId, result } = await this.read(caller, id);
    // If its creator has been erased, any player who is still waiting may cancel it.
    if (creatorId && creatorId !== caller.id) throw new Problem('forbidden', say('session.creator-only'));
    if (result) throw new Problem('session-finished', say('table.over'));
    if (!(await this.store.deleteWaitingSession(id))) throw new Problem('session-full', say('session.begun'));
  }

  async list(caller: PlayerCaller, query: OwnSessionQueryDto): Promise<SessionListDto> {
    const where = {
      ...(query.unfinished ? whereActivePlayer : wherePlayer)(caller.id),
      ...(caller.hasLimitedCard && whereOpenToCard(caller.id)),
      assignmentId: query.assignmentId,
      status: query.status,
      game: query.game,
      id: { lt: decodeCursor(query, isUUID) },
    };
    return buildPage(await readSessions(this.db, where, query.limit + 1), query, getRowId, toSessionDto);
  }

  async read(caller: PlayerOrSite, id: string): Promise<Session> {
    const session = await this.store.read(id);
    await this.requireReadAccess(caller, session);
    return session;
  }

  /** A session is for its players, their site's key and, in an assignment, the teacher. */
  async requireReadAccess(caller: PlayerOrSite, session: Session): Promise<void> {
    const { siteId, assignmentId: id } = session;
    if (caller.kind === 'site' ? siteId === caller.id : hasSeat(session, caller.id)) return;
    if (!id || !(await this.gate.mayWatch(caller, id))) notFound('session');
  }

  async refuseOnlooker(caller: PlayerOrSite, session: Session): Promise<never> {
    await this.requireReadAccess(caller, session);
    throw new Problem('forbidden', say('session.no-seat'));
  }

  async events(caller: PlayerOrSite, id: string, query: PageQueryDto): Promise<EventListDto> {
    await this.read(caller, id);
    const after = Number(decodeCursor(query, (key) => /^\d{1,9}$/.test(key)) ?? 0);
    return buildPage(
      await readEvents(this.db, id, after, query.limit + 1),
      query,
      ({ number }) => number,
      (event) => event,
    );
  }
}
