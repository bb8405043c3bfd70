import { Injectable } from '@nestjs/common';
import type { Seat } from '../domain/table.js';
import { standingsFrom } from '../leaderboards/boards.js';
import type { Transaction } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { historyOf, isRanked, type Commit } from './session.js';
import type { FullCommit } from './store/commit.js';
import { readEvents } from './store/session-rows.js';

@Injectable()
export class Finishing {
  constructor(private readonly settings: Settings) {}

  /** Adds what follows from a commit that ends its game. Any other passes untouched, with no query. */
  async complete(db: Transaction, commit: Commit): Promise<FullCommit> {
    const { game, preset, result, updatedAt } = commit.session;
    if (!result || commit.before.result || !isRanked(commit.session)) return commit;
    const session = { ...commit.session, seats: await seatsWithAccuracy(db, commit) };
    const site = { id: null, timeZone: this.settings.TIME_ZONE };
    const winnings = session.seats.flatMap(({ seat, playerId }) =>
      playerId && game.scoredIn === 'cents' ? [{ playerId, amount: result.scores[seat]! }] : [],
    );
    return {
      ...commit,
      session,
      winnings,
      standings: standingsFrom(session, { preset, site, at: commit.countsAt ?? updatedAt }),
    };
  }
}

async function seatsWithAccuracy(db: Transaction, { before, session, events }: Commit): Promise<Seat[]> {
  const { id, game, rules, seats } = session;
  if (!game.metrics.includes('accuracy')) return seats;
  const earlier = await readEvents(db, id, 0, before.version);
  const reviews = game.coach.review(rules, historyOf(session, [...earlier, ...events]));
  return seats.map((seat) =>
    seat.kind === 'player' && (seat.outcome === 'completed' || seat.outcome === 'cut-short')
      ? { ...seat, accuracy: reviews[seat.seat]!.accuracy }
      : seat,
  );
}
