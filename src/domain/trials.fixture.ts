import type fc from 'fast-check';
import type { Draw, Typed } from './game.js';
import type { Table } from './table.js';

/** What the conformance suite needs of a game, which exports it from its own `trials.fixture.ts`. */
export interface Trials {
  /** Complete rules that the game must accept. */
  rules: fc.Arbitrary<object>;
  /** Well-shaped moves, sensible or not, written as legal moves are. */
  moves: Typed[];
  /** The rules that are lists in no order. */
  unordered: string[];
  /** For a game that draws its secrets at the start: other draws that agree with all that the table has seen. */
  lookalike?(table: Table): Draw;
}
