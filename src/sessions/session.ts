import type { History } from '../domain/coach.js';
import type { Typed } from '../domain/game.js';
import { botsReply, type Change, type Table } from '../domain/table.js';
import { drawFrom } from './fairness.js';

export const UNRANKED_REASONS = ['seed', 'practice', 'custom-rules', 'shared-seats'] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** A table, with all that is stored about it. */
export interface Session extends Table {
  id: string;
  siteId: string | null;
  assignmentId: string | null;
  /** For an assignment, what each seat adds to the class's summary. */
  tallies: (object | null)[] | null;
  preset: string;
  /** Secret until the game is over. */
  seed: string;
  unrankedReasons: UnrankedReason[];
  creatorId: string | null;
  joinCode: string | null;
  /** The number of the latest event. */
  version: number;
  createdAt: Date;
  updatedAt: Date;
  finishedAt: Date | null;
}

export interface SessionEvent extends Typed {
  number: number;
  at: Date;
}

/** One step of a session, stored whole or not at all. */
export interface Commit {
  before: Session;
  session: Session;
  events: SessionEvent[];
  request?: KeyedRequest;
  /** Spent by the player who takes a seat in this step. */
  attempt?: Attempt;
  /** When a result counts for the leaderboards, if not now. */
  countsAt?: Date;
}

export interface Attempt {
  playerId: string;
  assignmentId: string;
  revision: number;
  number: number | null;
}

/** A request that came with an Idempotency-Key. */
export interface KeyedRequest {
  playerId: string;
  key: string;
  fingerprint: string;
}

/** A change, and the bots' reply to it, as the session's next commit. */
export function advance(before: Session, change: Change, now = new Date()): Commit {
  // A session's times never run backwards, though the clock may.
  const at = now < before.updatedAt ? before.updatedAt : now;
  const { table, events } = botsReply(change, drawFrom(before.seed), before.version);
  const { game, rules, state, seats, result } = table;
  const tallies = before.tallies?.map((tally, seat) =>
    game.pooling.tally(rules, tally, seat, { events, view: game.view(rules, state), result }),
  );
  const version = before.version + events.length;
  return {
    before,
    session: {
      ...before,
      state,
      seats,
      result,
      tallies: tallies ?? null,
      version,
      updatedAt: at,
      finishedAt: before.finishedAt ?? (result && at),
    },
    events: events.map(({ type, ...details }, index) => ({ number: before.version + index + 1, type, at, ...details })),
  };
}

export const isRanked = (session: Session): boolean => !session.unrankedReasons.length;

export const sitsAt = (session: Session, playerId: string): boolean =>
  session.seats.some((seat) => seat.playerId === playerId);

/** For a finished session, with all its events. */
export const historyOf = ({ game, rules, state, result }: Session, events: SessionEvent[]): History => ({
  events,
  view: game.view(rules, state),
  result: result!,
});

export const unchanged = (session: Session): Commit => ({ before: session, session, events: [] });
