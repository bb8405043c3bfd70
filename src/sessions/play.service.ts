import { Injectable } from '@nestjs/common';
import { parseMove, parseMoveForGame } from '../catalogue/moves.js';
import { say } from '../domain/sentence.js';
import { legalMoves, play, resign, type TableChange } from '../domain/table.js';
import type { Verdict } from '../domain/verdict.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { matchesVersion } from '../platform/http/versions.js';
import { unwrapVerdict, Problem } from '../platform/problem.js';
import { createDraw } from './fairness.js';
import { BotTables } from './history/bot-tables.js';
import { toIdempotentRequest, MoveRecords, type PlayResult } from './move-records.js';
import { resolveSeat } from './seating/seats.js';
import { buildCommit, buildEmptyCommit, type Session } from './session.js';
import type { ResignationDto } from './sessions.dto.js';
import { SessionAccess } from './session-access.js';
import { SessionStore } from './store/session.store.js';

/** The headers that make a request safe to send twice. */
export interface ConditionalHeaders {
  'if-match'?: string;
  'idempotency-key'?: string;
}

@Injectable()
export class PlayService {
  constructor(
    private readonly access: SessionAccess,
    private readonly store: SessionStore,
    private readonly records: MoveRecords,
    private readonly botTables: BotTables,
  ) {}

  move(caller: PlayerCaller, id: string, body: object, conditions: ConditionalHeaders): Promise<PlayResult> {
    const asked = parseMove(body);
    return this.applyAction(caller, id, asked, conditions, (session, playerId) => {
      const move = {
        ...parseMoveForGame(session.game, asked),
        seat: resolveSeat(session, playerId, asked.seat, 'move'),
      };
      return play(session, move, createDraw(session.seed));
    });
  }

  resign(caller: PlayerCaller, id: string, body: ResignationDto, conditions: ConditionalHeaders): Promise<PlayResult> {
    return this.applyAction(caller, id, body, conditions, (session, playerId) =>
      resign(session, resolveSeat(session, playerId, body.seat, 'resign')),
    );
  }

  private applyAction(
    caller: PlayerCaller,
    id: string,
    body: object,
    conditions: ConditionalHeaders,
    judge: (session: Session, playerId: string) => Verdict<TableChange>,
  ): Promise<PlayResult> {
    const request = toIdempotentRequest(caller.id, conditions['idempotency-key'], id, body);
    const ifMatch = conditions['if-match'];
    return this.records.runOnce(request, () =>
      this.store.change(id, async (session) => {
        const playerId = await this.access.requireSeatHolder(caller, session);
        await this.access.checkMayMoveNow(caller, session);
        if (ifMatch !== undefined && !matchesVersion(ifMatch, session)) {
          throw new Problem('stale-version', say('session.stale', { version: session.version }));
        }
        const change = unwrapVerdict(judge(session, playerId), () => legalMoves(session));
        if (!change.events.length) return buildEmptyCommit(session);
        await this.botTables.prepare(caller.id, session);
        return Object.assign(buildCommit(session, change), { request });
      }),
    );
  }
}
