import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { readSessionFilterForCard } from '../platform/access/card-scope.js';
import { Database } from '../platform/database/database.js';
import { getRowId, decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { Problem } from '../platform/problem.js';
import { SessionAccess } from './session-access.js';
import { toSessionDto } from './session-view.js';
import type { EventListDto, OwnSessionQueryDto, SessionListDto } from './sessions.dto.js';
import { wherePlayer, readEvents, readSessions, whereActivePlayer } from './store/session-rows.js';
import { SessionStore } from './store/session.store.js';

@Injectable()
export class SessionsService {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly access: SessionAccess,
  ) {}

  async cancel(caller: PlayerCaller, id: string): Promise<void> {
    const session = await this.access.read(caller, id);
    const { creatorId, result, classId, tournamentId } = session;
    // A single match is deleted, since resigning its seats would say that the pupils gave up.
    if (classId && !tournamentId && (await this.access.findRole(caller, session)) === 'teacher') {
      if (await this.store.deleteActiveSession(id)) return;
      throw new Problem('session-finished', say('table.over'));
    }
    // If its creator has been erased, any player who is still waiting may cancel it.
    if (creatorId && creatorId !== caller.id) throw new Problem('forbidden', say('session.creator-only'));
    if (result) throw new Problem('session-finished', say('table.over'));
    if (!(await this.store.deleteWaitingSession(id))) throw new Problem('session-full', say('session.begun'));
  }

  async list(caller: PlayerCaller, query: OwnSessionQueryDto): Promise<SessionListDto> {
    const where = {
      ...(query.unfinished ? whereActivePlayer : wherePlayer)(caller.id),
      AND: caller.hasLimitedCard ? await readSessionFilterForCard(this.db, caller.id) : undefined,
      assignmentId: query.assignmentId,
      status: query.status,
      game: query.game,
      id: { lt: decodeCursor(query, isUUID) },
    };
    return buildPage(await readSessions(this.db, where, query.limit + 1), query, getRowId, toSessionDto);
  }

  async listEvents(caller: PlayerOrSite, id: string, query: PageQueryDto): Promise<EventListDto> {
    await this.access.read(caller, id);
    const after = Number(decodeCursor(query, (key) => /^\d{1,9}$/.test(key)) ?? 0);
    return buildPage(
      await readEvents(this.db, id, after, query.limit + 1),
      query,
      ({ number }) => number,
      (event) => event,
    );
  }
}
