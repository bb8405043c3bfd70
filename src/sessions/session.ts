import { followChoices, addVerdicts, type ChoiceRecords } from '../domain/choices.js';
import type { Typed } from '../domain/game.js';
import { getTableStatus, playBotMoves, resignSeatsToMove, type TableChange, type Table } from '../domain/table.js';
import { createDraw, nameSharedDice } from './fairness.js';

export const UNRANKED_REASONS = [
  'seed',
  'practice',
  'custom-rules',
  'shared-seats',
  'assignment',
  'real-dice',
  'class-game',
  'match',
  'daily',
] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

/** A table, with all that is stored about it. */
export interface Session extends Table {
  id: string;
  siteId: string | null;
  assignmentId: string | null;
  /** For an assignment, what each seat adds to the class's summary. */
  tallies: (object | null)[] | null;
  /** Null where `countsChoices` is false. */
  choices: ChoiceRecords | null;
  preset: string;
  /** Secret until the game is over. */
  seed: string;
  /** Whether other pupils play with the same seed. If so, it stays secret even after the game. */
  sharedSeed: boolean;
  /** Each move must ask the `AssignmentGate` whether there is still time. */
  hardClose: boolean;
  /** The players roll dice of their own, so the seed decides nothing and is never shown. */
  realDice: boolean;
  unrankedReasons: UnrankedReason[];
  creatorId: string | null;
  joinCode: string | null;
  rematchOf: string | null;
  /** For a match between members of a class, whose teachers may follow it. */
  classId: string | null;
  tournamentId: string | null;
  moveSeconds: number | null;
  moveDeadline: Date | null;
  /** The number of the latest event. */
  version: number;
  createdAt: Date;
  updatedAt: Date;
  finishedAt: Date | null;
}

export interface SessionEvent extends Typed {
  number: number;
  /** In ISO form, as it is stored and sent. */
  at: string;
}

/** One step of a session, stored whole or not at all. */
export interface Commit {
  before: Session;
  session: Session;
  events: SessionEvent[];
  request?: IdempotentRequest;
  /** What the `AssignmentGate` or the `DailyGate` gave to the player who takes a seat in this step. */
  ticket?: object;
  /** When a result counts for the leaderboards, if not now. */
  countsAt?: Date;
}

/** A request that came with an Idempotency-Key. */
export interface IdempotentRequest {
  playerId: string;
  key: string;
  fingerprint: string;
}

/** Builds the session's next commit from a change and the bots' reply to it. */
export function buildCommit(before: Session, change: TableChange, now = new Date()): Commit {
  // A session's times never run backwards, though the clock may.
  const at = now < before.updatedAt ? before.updatedAt : now;
  const { table, events } = playBotMoves(change, createDraw(before.seed), before.version);
  const { game, rules, state, seats, result } = table;
  const sharedDice = before.sharedSeed ? nameSharedDice(before.seed) : undefined;
  const tallies = before.tallies?.map((tally, seat) =>
    game.pooling.tally(rules, tally, seat, { events, view: game.view(rules, state), result, sharedDice }),
  );
  const choices = before.choices && followChoices(table, before.choices, events);
  const [version, written] = [before.version + events.length, at.toISOString()];
  return {
    before,
    session: {
      ...before,
      state,
      seats: choices ? addVerdicts(before, table, choices) : seats,
      result,
      choices,
      tallies: tallies ?? null,
      version,
      updatedAt: at,
      finishedAt: before.finishedAt ?? (result && at),
      moveDeadline: findMoveDeadline(table, before.moveSeconds, at),
    },
    events: events.map(({ type, ...details }, index) => ({
      number: before.version + index + 1,
      type,
      at: written,
      ...details,
    })),
  };
}

/** Each step of a game with a clock starts it again. It does not run while a seat is open. */
export const findMoveDeadline = (table: Table, moveSeconds: number | null, at: Date): Date | null =>
  moveSeconds && getTableStatus(table) === 'active' ? new Date(+at + moveSeconds * 1000) : null;

/** Whether the game ends in this commit. That is true of exactly one stored commit in each game. */
export const finishesGame = ({ before, session }: Commit): boolean => !before.result && session.result !== null;

/** Whether a commit leaves the seats unchanged. The domain never mutates, so comparing the arrays' identity is enough. */
export const keepsSeats = ({ before, session }: Commit): boolean =>
  before.version > 0 && session.seats === before.seats;

export const isRanked = (session: Pick<Session, 'unrankedReasons'>): boolean => !session.unrankedReasons.length;

/** Whether teachers play it in front of a class, whose members follow it and vote. It always has an assignment. */
export const isClassGame = (session: Pick<Session, 'unrankedReasons'>): boolean =>
  session.unrankedReasons.includes('class-game');

/** Whether a teacher or a site seated its players. */
export const isMatch = (session: Pick<Session, 'unrankedReasons'>): boolean =>
  session.unrankedReasons.includes('match');

/** Whether it is a player's try at a daily challenge. */
export const isDaily = (session: Pick<Session, 'unrankedReasons'>): boolean =>
  session.unrankedReasons.includes('daily');

/**
 * Whether to store what each choice costs. Only leaderboards, assignments and sites show that. Custom rules count only in
 * an assignment, because the coach would have to solve each new set of them first.
 */
export const countsChoices = (
  session: Pick<Session, 'game' | 'unrankedReasons' | 'assignmentId' | 'siteId'>,
): boolean =>
  session.game.coach.followChoices !== undefined &&
  (isRanked(session) ||
    isDaily(session) ||
    session.assignmentId !== null ||
    (session.siteId !== null && !session.unrankedReasons.includes('custom-rules')));

export const hasSeat = (session: Session, playerId: string): boolean =>
  session.seats.some((seat) => seat.playerId === playerId);

export const buildEmptyCommit = (session: Session): Commit => ({ before: session, session, events: [] });

/** Resigns for whoever is to move. A game that is already over is left as it is. */
export const buildResignationCommit = (session: Session): Commit =>
  session.result ? buildEmptyCommit(session) : buildCommit(session, resignSeatsToMove(session));
