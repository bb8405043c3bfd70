import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { setupAsked } from '../catalogue/catalogue.js';
import { Solving } from '../catalogue/solving.js';
import type { MoveDto } from '../catalogue/games/play.dto.js';
import { legalMoves, play, resign, type Change } from '../domain/table.js';
import type { Verdict } from '../domain/verdict.js';
import { tokenNotValid } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { orRefuse, notFound, Problem } from '../platform/problem.js';
import { drawFrom } from './fairness.js';
import { firstCommit } from './first-commit.js';
import { seatMeant } from './seats.js';
import { readEvents, readSessions, playedBy } from './session-rows.js';
import { playedView, sessionView } from './session-view.js';
import { advance, sitsAt, type Session } from './session.js';
import { SessionStore } from './session.store.js';
import type {
  EventListDto,
  NewSessionDto,
  PlayedDto,
  ResignationDto,
  SessionDto,
  SessionListDto,
  SessionQueryDto,
} from './sessions.dto.js';
import { namesVersion } from './versions.js';

@Injectable()
export class SessionsService {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly solving: Solving,
  ) {}

  async create(caller: PlayerCaller, asked: NewSessionDto): Promise<SessionDto> {
    const creator = await this.db.player.findUnique({ where: { id: caller.id } });
    if (!creator) throw tokenNotValid();
    const setup = setupAsked(asked);
    if (asked.seats?.some(({ kind }) => kind === 'bot')) await this.solving.admit(caller.id, setup);
    const commit = firstCommit(creator, setup, asked);
    await this.store.write(commit);
    return sessionView(commit.session);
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

  move(caller: PlayerCaller, id: string, move: MoveDto, ifMatch?: string): Promise<PlayedDto> {
    return this.act(caller, id, ifMatch, (session) =>
      play(session, { ...move, seat: seatMeant(session, caller.id, move.seat, 'move') }, drawFrom(session.seed)),
    );
  }

  resign(caller: PlayerCaller, id: string, { seat }: ResignationDto, ifMatch?: string): Promise<PlayedDto> {
    return this.act(caller, id, ifMatch, (session) => resign(session, seatMeant(session, caller.id, seat, 'resign')));
  }

  private async act(
    caller: PlayerCaller,
    id: string,
    ifMatch: string | undefined,
    judge: (session: Session) => Verdict<Change>,
  ): Promise<PlayedDto> {
    const commit = await this.store.change(id, (session) => {
      if (!sitsAt(session, caller.id)) notFound('session');
      if (ifMatch !== undefined && !namesVersion(ifMatch, session)) {
        throw new Problem('stale-version', `The session is now at version ${session.version}`);
      }
      return advance(
        session,
        orRefuse(judge(session), () => legalMoves(session)),
      );
    });
    return playedView(commit);
  }
}
