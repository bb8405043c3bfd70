import { Injectable } from '@nestjs/common';
import { marksOf } from '../domain/marks.js';
import type { Seat, Table } from '../domain/table.js';
import { siteWith, standingsFrom } from '../leaderboards/boards.js';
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
    const { game, preset, result, updatedAt, siteId, assignmentId } = commit.session;
    if (!result || commit.before.result) return commit;
    const ranked = isRanked(commit.session);
    const seats = ranked || assignmentId ? await seatsWithAccuracy(db, commit) : commit.session.seats;
    const session = { ...commit.session, seats };
    const finished = { ...commit, session, tellSite: siteId, marks: assignmentId ? marksByPlayer(session) : undefined };
    if (!ranked) return finished;

    const site = await siteWith(siteId, db, this.settings);
    return {
      ...finished,
      winnings: seats.flatMap(({ seat, playerId }) =>
        playerId && game.score.banked ? [{ playerId, amount: result.scores[seat]! }] : [],
      ),
      standings: standingsFrom(session, { preset, site, at: commit.countsAt ?? updatedAt }),
    };
  }
}

function marksByPlayer(table: Table): FullCommit['marks'] {
  const marks: FullCommit['marks'] = {};
  for (const { playerId, metric, value } of marksOf(table)) (marks[playerId] ??= {})[metric] = value;
  return marks;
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
