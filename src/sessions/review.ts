import type { History } from '../domain/coach.js';
import type { Transaction } from '../platform/database/database.js';
import { readEvents } from './session-rows.js';
import { isRanked, type Commit, type Session, type SessionEvent } from './session.js';

/** For a finished session, with all its events. */
export const historyOf = ({ game, rules, state, result }: Session, events: SessionEvent[]): History => ({
  events,
  view: game.view(rules, state),
  result: result!,
});

/** Gives each player their accuracy in the commit that finishes a game that counts. */
export async function withAccuracy(db: Transaction, commit: Commit): Promise<Commit> {
  const { before, session, events } = commit;
  if (!session.result || before.result || !isRanked(session) || !session.game.metrics.includes('accuracy'))
    return commit;
  const earlier = await readEvents(db, session.id, 0, before.version);
  const reviews = session.game.coach.review(session.rules, historyOf(session, [...earlier, ...events]));
  const seats = session.seats.map((seat) =>
    seat.kind === 'player' && (seat.outcome === 'completed' || seat.outcome === 'cut-short')
      ? { ...seat, accuracy: reviews[seat.seat]!.accuracy }
      : seat,
  );
  return { ...commit, session: { ...session, seats } };
}
