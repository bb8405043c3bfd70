import { Injectable } from '@nestjs/common';
import { anyMove, moveIn } from '../catalogue/moves.js';
import { say } from '../domain/sentence.js';
import { legalMoves, play, resign, type Change } from '../domain/table.js';
import type { Verdict } from '../domain/verdict.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { orRefuse, Problem } from '../platform/problem.js';
import { AssignmentGate } from './assignment-gate.js';
import { drawFrom } from './fairness.js';
import { parseIdempotencyKey, Replies, type Answer } from './replies/replies.js';
import { namesVersion } from '../platform/http/versions.js';
import { seatMeant } from './seating/seats.js';
import { advance, sitsAt, type Session } from './session.js';
import type { ResignationDto } from './sessions.dto.js';
import { SessionsService } from './sessions.service.js';
import { SessionStore } from './store/session.store.js';

/** The headers that make a request safe to send twice. */
export interface Conditions {
  'if-match'?: string;
  'idempotency-key'?: string;
}

@Injectable()
export class PlayService {
  constructor(
    private readonly sessions: SessionsService,
    private readonly store: SessionStore,
    private readonly replies: Replies,
    private readonly gate: AssignmentGate,
  ) {}

  move(caller: PlayerCaller, id: string, body: object, conditions: Conditions): Promise<Answer> {
    const asked = anyMove(body);
    return this.applyAction(caller, id, asked, conditions, (session) => {
      const move = { ...moveIn(session.game, asked), seat: seatMeant(session, caller.id, asked.seat, 'move') };
      return play(session, move, drawFrom(session.seed));
    });
  }

  resign(caller: PlayerCaller, id: string, body: ResignationDto, conditions: Conditions): Promise<Answer> {
    return this.applyAction(caller, id, body, conditions, (session) =>
      resign(session, seatMeant(session, caller.id, body.seat, 'resign')),
    );
  }

  private applyAction(
    caller: PlayerCaller,
    id: string,
    body: object,
    conditions: Conditions,
    judge: (session: Session) => Verdict<Change>,
  ): Promise<Answer> {
    const request = parseIdempotencyKey(caller.id, conditions['idempotency-key'], id, body);
    const ifMatch = conditions['if-match'];
    return this.replies.runOnce(request, () =>
      this.store.change(id, async (session) => {
        if (!sitsAt(session, caller.id)) return this.sessions.refuseOnlooker(caller, session);
        if (session.hardClose && !session.result) await this.gate.checkTime(session.assignmentId!);
        if (ifMatch !== undefined && !namesVersion(ifMatch, session)) {
          throw new Problem('stale-version', say('session.stale', { version: session.version }));
        }
        const change = orRefuse(judge(session), () => legalMoves(session));
        return Object.assign(advance(session, change), { request });
      }),
    );
  }
}
