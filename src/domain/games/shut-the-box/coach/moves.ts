import type { Odds } from '../../../coach.js';
import { movesOn, type Move } from '../play.js';
import type { Rules } from '../rules.js';
import { tileSet, type TileSet } from '../shutting.js';
import { ENDED, stepTo, type Hand, type Step } from './rolls.js';
import { compare, worthOfRolling, type Goal, type Solution, type Worth } from './solver.js';

/** A turn before a roll or, with `dice`, at a choice of tiles. */
export interface Position {
  open: number[];
  dice?: number[];
}

export interface ValuedMove extends Worth {
  move: Move;
  hits?: Odds;
}

export const movesAt = (rules: Rules, { open, dice }: Position): Move[] =>
  movesOn(rules, { status: dice ? 'choosing' : 'rolling', open, dice: dice ?? null });

export const worthOf = ({ scores, shuts }: Solution, step: Step): Worth => ({
  expectedScore: scores[step]!,
  shutProbability: shuts[step]!,
});

/** How many of a hand's falls can shut a tile. */
export function hitsOf({ policies }: Solution, { rolls, falls }: Hand, open: TileSet): Odds {
  const { steps, width } = policies.score;
  let favourable = 0;
  for (const { column, ways } of rolls) if (steps[open * width + column] !== (open | ENDED)) favourable += ways;
  return { favourable, outOf: falls.length };
}

/** Every legal move with what it is worth, best first. */
export function rankMoves(rules: Rules, solution: Solution, position: Position, goal: Goal): ValuedMove[] {
  const open = tileSet(position.open);
  if (!open) return [];
  const valued = movesAt(rules, position).map((move): ValuedMove => {
    if (move.type === 'shut') return { move, ...worthOf(solution, stepTo(open ^ tileSet(move.tiles))) };
    const hand = solution.hands.find(({ diceCount }) => diceCount === move.diceCount)!;
    return { move, ...worthOfRolling(solution, hand, open), hits: hitsOf(solution, hand, open) };
  });
  return valued.sort((a, b) => compare(goal, a, b) || orderOf(a.move) - orderOf(b.move));
}

/** Equal moves stand as the solver meets them, so that the first is the one in its policy. */
const orderOf = (move: Move): number => (move.type === 'shut' ? tileSet(move.tiles) : 0);
