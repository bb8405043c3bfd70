import type { History } from '../coach.js';
import type { Sentence } from '../sentence.js';
import type { Refused } from '../verdict.js';
import type { UnitPlan } from './unit-plan.js';

type Typed = { type: string };

export const ANSWER_FORMS = ['move', 'chance', 'amount'] as const;

export interface Solved<Move> {
  /** A chance, an amount in whole units, or the moves that tie for best. Null for a poll. */
  right: number | Move[] | null;
  explanation: Sentence[];
}

/** Something that a teacher can ask about a position, and the coach can answer. */
export interface Ask<Rules = object, Position = object, Move = Typed> {
  id: string;
  prompt: Sentence;
  form: (typeof ANSWER_FORMS)[number];
  marked: boolean;
  /** Why this cannot be asked in that position. It is quick, even for rules that are not yet solved. */
  findFault(rules: Rules, position: Position): Refused | undefined;
  /** What may be answered, where the form is `move`. */
  moves?(rules: Rules, position: Position): Move[];
  solve(rules: Rules, position: Position): Solved<Move>;
}

/** A choice that a pupil made. */
export interface Decision<Position = object, Move = Typed> {
  position: Position;
  /** The same for positions that offer the same choice. */
  kind: string;
  /** The id of the `Ask` that puts this choice to a class. */
  ask: string;
  move: Move;
  bestMove: Move;
  cost: number;
  /** Set where a habit could show itself, with whether it `showed`. Each `variant` of the test is counted apart. */
  habitTest?: { habit: string; variant: string; showed: boolean };
}

export type Cell = number | string | boolean | null;

/** A game as anyone at the table has seen it so far. */
export type Play<Event, View> = Omit<History<Event, View>, 'result'> & { result: History['result'] | null };

/** What a game gives a lesson. */
export interface Teaching<Rules = object, Position = object, Move = Typed, Event = Typed, View = object> {
  asks: Ask<Rules, Position, Move>[];
  /** Those that `decisions` can show. */
  habits: string[];
  /** The choices of one seat that count, as they do in a review. */
  decisions(rules: Rules, play: Play<Event, View>, seat: number): Decision<Position, Move>[];
  /** The headings of the data file, after `pupil` and `attempt`. */
  columns: string[];
  /** One seat's part of that file, with money in whole units. */
  rows(rules: Rules, play: Play<Event, View>, seat: number): Cell[][];
  units: UnitPlan<Rules, Position>[];
}
