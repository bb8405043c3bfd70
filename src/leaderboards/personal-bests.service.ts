import { Injectable } from '@nestjs/common';
import { computeMetricValue, lowIsGood } from '../domain/metrics.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { SessionAccess } from '../sessions/session-access.js';
import type { PersonalBestDto } from './leaderboards.dto.js';
import { readOtherScores } from './personal-bests.store.js';

const NOT_A_BEST: PersonalBestDto = { isPersonalBest: false, previousBest: null };

@Injectable()
export class PersonalBestsService {
  constructor(
    private readonly db: Database,
    private readonly access: SessionAccess,
  ) {}

  /** The standings cannot tell a new best from a tie with the old one, so this reads the games themselves. */
  async read(caller: PlayerCaller, sessionId: string): Promise<PersonalBestDto> {
    const session = await this.access.read(caller, sessionId);
    const { game, rules, seats } = session;
    const seat = seats.find(({ playerId, outcome }) => playerId === caller.id && outcome === 'completed');
    // An attempt that is only kept off the leaderboards is still a fair game under the usual rules.
    const isFair = session.unrankedReasons.every((reason) => reason === 'assignment');
    const score = seat && isFair ? computeMetricValue(session, seat, 'best') : null;
    if (score === null) return NOT_A_BEST;

    const ranges = await readOtherScores(this.db, caller.id, session);
    const others = ranges.filter(({ seatCount }) => game.scoresCompare(rules, seatCount));
    if (!others.some(({ hasEarlier }) => hasEarlier)) return NOT_A_BEST;
    const scores = others.flatMap(({ lowest, highest }) => [lowest, highest]);
    const isLowGood = lowIsGood(game, 'best');
    const previousBest = isLowGood ? Math.min(...scores) : Math.max(...scores);
    const isPersonalBest = isLowGood ? score < previousBest : score > previousBest;
    return isPersonalBest ? { isPersonalBest, previousBest } : NOT_A_BEST;
  }
}
