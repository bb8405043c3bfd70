import type { Typed } from '../domain/game.js';
import type { Change, Table } from '../domain/table.js';

export const UNRANKED_REASONS = ['seed', 'practice', 'custom-rules', 'shared-seats'] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** A table, with all that is stored about it. */
export interface Session extends Table {
  id: string;
  preset: string;
  /** Secret until the game is over. */
  seed: string;
  unrankedReasons: UnrankedReason[];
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
}

export function advance(before: Session, { table, events }: Change, at = new Date()): Commit {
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
