import type { Odds } from '../../../coach.js';
import { listBoardMoves, type Move } from '../play.js';
import type { Rules } from '../rules.js';
import { toTileSet, type TileSet } from '../shutting.js';
import { ENDED, createStep, type Hand, type Step } from './rolls.js';
import { compare, computeRollWorth, type Goal, type Solution, type Worth } from './solver.js';

/** A turn before a roll or, with `dice`, at a choice of tiles. */
export interface Position {
  open: number[];
  dice?: number[];
}

export interface ValuedMove extends Worth {
  move: Move;
  hits?: Odds;
}

export const listPositionMoves = (rules: Rules, { open, dice }: Position): Move[] =>
  listBoardMoves(rules, { status: dice ? 'choosing' : 'rolling', open, dice: dice ?? null });

export const getWorth = ({ scores, shuts }: Solution, step: Step): Worth => ({
  expectedScore: scores[step]!,
  shutProbability: shuts[step]!,
});

/** How many of a hand's falls can shut a tile. */
export function countHits({ policies }: Solution, { rolls, falls }: Hand, open: TileSet): Odds {
  const { steps, width } = policies.score;
  let favourable = 0;
  for (const { column, ways } of rolls) if (steps[open * width + column] !== (open | ENDED)) favourable += ways;
  return { favourable, outOf: falls.length };
}

/** Every legal move with what it is worth, best first. */
export function rankMoves(rules: Rules, solution: Solution, position: Position, goal: Goal): ValuedMove[] {
  const open = toTileSet(position.open);
  if (!open) return [];
  const valued = listPositionMoves(rules, position).map((move): ValuedMove => {
    if (move.type === 'shut') return { move, ...getWorth(solution, createStep(open ^ toTileSet(move.tiles))) };
    const hand = solution.hands.find(({ diceCount }) => diceCount === move.diceCount)!;
    return { move, ...computeRollWorth(solution, hand, open), hits: countHits(solution, hand, open) };
  });
  return valued.sort((a, b) => compare(goal, a, b) || getSortKey(a.move) - getSortKey(b.move));
}

/** Equal moves stand as the solver meets them, so that the first is the one in its policy. */
const getSortKey = (move: Move): number => (move.type === 'shut' ? toTileSet(move.tiles) : 0);
