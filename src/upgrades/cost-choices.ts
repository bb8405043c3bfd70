import { Injectable } from '@nestjs/common';
import { listFinishedAttemptRows } from '../assignments/attempts.js';
import { storeRelatedRows } from '../commits/commit.store.js';
import type { RelatedRows } from '../commits/related-rows.js';
import { followChoices, type ChoiceRecords } from '../domain/choices.js';
import { games } from '../domain/games/registry.js';
import type { Seat } from '../domain/table.js';
import { Prisma } from '../generated/prisma/client.js';
import { listStandingGains } from '../leaderboards/boards.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { DEADLOCK, isOutage, retryOnSqlState } from '../platform/database/errors.js';
import { Settings } from '../platform/settings.js';
import { isRanked, type Session } from '../sessions/session.js';
import { readEvents, readSessions, SESSIONS_AT_ONCE } from '../sessions/store/session-rows.js';
import { requireSite } from '../sites/site-rows.js';
import type { UpgradeStep } from './upgrade-step.js';

const WITHOUT_CHOICES = { choices: { equals: Prisma.DbNull } };

/** The sessions for which `countsChoices` is true, but which have no `choices`. */
const UNCOSTED: Prisma.SessionWhereInput = {
  ...WITHOUT_CHOICES,
  game: { in: games.filter(({ coach }) => coach.followChoices !== undefined).map(({ id }) => id) },
  OR: [
    { unrankedReasons: { isEmpty: true } },
    { assignmentId: { not: null } },
    { siteId: { not: null }, NOT: { unrankedReasons: { has: 'custom-rules' } } },
  ],
};

interface CostedSession {
  session: Session;
  choices: ChoiceRecords;
  /** The seats with their `decisions`, for a finished game that had none. */
  seats?: Seat[];
}

/**
 * Version 0.1.0 did not store what a player's choices cost. This works that out from each game's events, and adds a
 * finished game's `decisions` to its seats, its attempts and the leaderboards.
 */
@Injectable()
export class CostChoices implements UpgradeStep {
  readonly name = 'cost-choices';
  readonly description = 'working out the cost of the choices in games';

  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  count(): Promise<number> {
    return this.db.session.count({ where: UNCOSTED });
  }

  async *run(): AsyncGenerator<number> {
    for (let last: string | undefined; ;) {
      const sessions = await readSessions(this.db, { ...UNCOSTED, id: { lt: last } }, SESSIONS_AT_ONCE);
      if (!sessions.length) return;
      const costed: CostedSession[] = [];
      for (const session of sessions) {
        try {
          costed.push(await this.costSession(session));
        } catch (error) {
          if (isOutage(error)) throw error;
          // A game whose events are damaged must not keep the server from starting. The log is not yet open.
          console.error(`Upgrading: left the game ${session.id} as it is, since its events could not be followed`);
        }
      }
      await retryOnSqlState([DEADLOCK], () => this.db.$transaction((tx) => this.storeCosts(tx, costed)));
      last = sessions.at(-1)!.id;
      yield sessions.length;
    }
  }

  private async costSession(session: Session): Promise<CostedSession> {
    const { id, version, game, rules, state, result, seats } = session;
    const events = await readEvents(this.db, id, 0, version);
    const choices = followChoices(session, [], events);
    if (!result || seats.some(({ decisions }) => decisions !== null)) return { session, choices };
    const reviews = game.coach.review(rules, { events, view: game.view(rules, state), result });
    return {
      session,
      choices,
      seats: seats.map((seat) => ({ ...seat, decisions: seat.strategy ? null : reviews[seat.seat]!.decisions })),
    };
  }

  private async storeCosts(tx: Transaction, costed: CostedSession[]): Promise<void> {
    const related: RelatedRows[] = [];
    for (const { session, choices, seats } of costed) {
      const { id, version } = session;
      // Only the instance that fills in `choices` goes on, so no game is added to a leaderboard twice.
      const { count } = await tx.session.updateMany({
        where: { id, version, ...WITHOUT_CHOICES },
        data: { choices: choices as unknown as Prisma.InputJsonArray },
      });
      if (!count || !seats) continue;
      for (const { seat, decisions } of seats)
        await tx.seat.updateMany({ where: { sessionId: id, seat }, data: { decisions } });
      const updated = { ...session, seats };
      related.push(listFinishedAttemptRows(updated), await this.listDecisionsGains(tx, updated));
    }
    await storeRelatedRows(tx, ...related);
  }

  /** The game was added to the boards of every other metric when it ended. */
  private async listDecisionsGains(tx: Transaction, session: Session): Promise<RelatedRows> {
    if (!isRanked(session)) return {};
    const site = await requireSite(session.siteId, tx, this.settings);
    const gains = listStandingGains(session, { preset: session.preset, site, at: session.finishedAt! });
    return { standingGains: gains.filter(({ metric }) => metric === 'decisions') };
  }
}
