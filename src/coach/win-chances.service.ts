import { Injectable } from '@nestjs/common';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Histories } from '../sessions/history/histories.js';
import { SessionAccess } from '../sessions/session-access.js';
import type { WinChancesDto } from './win-chances.dto.js';

@Injectable()
export class WinChancesService {
  constructor(
    private readonly sessions: SessionAccess,
    private readonly histories: Histories,
  ) {}

  async read(caller: PlayerOrSite, id: string): Promise<WinChancesDto> {
    const session = await this.sessions.readForCoach(caller, id);
    // A chance that falls after a move tells the player that the move was poor, so it counts as advice.
    if (!session.result) await this.sessions.requireAdviceAllowed(caller, session);
    return { points: await this.histories.traceWinChances(caller.id, session) };
  }
}
