import type { History } from '../domain/coach.js';
import type { Typed } from '../domain/game.js';
import { botsReply, type Change, type Table } from '../domain/table.js';
import { drawFrom } from './fairness.js';

export const UNRANKED_REASONS = ['seed', 'practice', 'custom-rules', 'shared-seats'] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** A table, with all that is stored about it. */
export interface Session extends Table {
  id: string;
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
  /** When a result counts for the leaderboards, if not now. */
  countsAt?: Date;
}

/** A request that came with an Idempotency-Key. */
export interface KeyedRequest {
  playerId: string;
  key: string;
  fingerprint: string;
}

/** A change, and the bots' reply to it, as the session's next commit. */
export function advance(before: Session, change: Change, at = new Date()): Commit {
  const { table, events } = botsReply(change, drawFrom(before.seed), before.version);
  const { state, seats, result } = table;
  const version = before.version + events.length;
  return {
    before,
    session: {
      ...before,
      state,
      seats,
      result,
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
