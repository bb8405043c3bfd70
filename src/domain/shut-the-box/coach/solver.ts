import { diceCounts, scoreOf, type Rules } from '../rules.js';
import { tileSet, tilesIn, type TileSet } from '../shutting.js';
import { blankPlan, type Plan } from './plan.js';
import { ENDED, findSteps, handsOf, stepBuffer, subsetsOf, type Hand } from './rolls.js';

export const GOALS = ['score', 'shut'] as const;
export type Goal = (typeof GOALS)[number];

/** The least expected score and the greatest chance to shut the box, each by its own best play. */
export interface Worth {
  expectedScore: number;
  shutProbability: number;
}

export interface Solution {
  hands: Hand[];
  /** By step, its `expectedScore`. That of an ended turn is its score. */
  scores: Float64Array;
  /** By step, its `shutProbability`. */
  shuts: Float64Array;
  plans: Record<Goal, Plan>;
}

/** Relative, to suit tiny chances and nine-digit scores alike. The solver's rounding errors are far smaller. */
const TOLERANCE = 1e-12;

/** `a - b`, or 0 where only rounding sets them apart. Neither is negative. */
export const gap = (a: number, b: number): number => (Math.abs(a - b) > TOLERANCE * (a + b) ? a - b : 0);

/** Negative if `a` serves the goal better. The other goal breaks a tie. */
export function compare(goal: Goal, a: Worth, b: Worth): number {
  const byScore = gap(a.expectedScore, b.expectedScore);
  const byShut = gap(b.shutProbability, a.shutProbability);
  return goal === 'score' ? byScore || byShut : byShut || byScore;
}

/** Works up from the shut box, so that all that a roll can lead to is known before the roll is. */
export function solve(rules: Rules): Solution {
  const hands = handsOf(rules);
  const tiles = tileSet(rules.tiles);
  const [scores, shuts] = [new Float64Array(2 * ENDED), new Float64Array(2 * ENDED)];
  const plans = { score: blankPlan(hands, tiles), shut: blankPlan(hands, tiles) };
  const solution = { hands, scores, shuts, plans };
  const options = stepBuffer();
  shuts[ENDED] = 1;
  for (const open of subsetsOf(tiles)) {
    const left = tilesIn(open);
    scores[open | ENDED] = scoreOf(rules, left);
    const worths = diceCounts(rules, left).map((_, index) => {
      planRolls(solution, hands[index]!, open, options);
      return worthOfRolling(solution, hands[index]!, open);
    });
    const [full, one = full] = worths as [Worth, Worth?];
    for (const goal of GOALS) plans[goal].handAt[open] = compare(goal, one, full) < 0 ? 1 : 0;
    scores[open] = Math.min(full.expectedScore, one.expectedScore);
    shuts[open] = Math.max(full.shutProbability, one.shutProbability);
  }
  return solution;
}

/** Finds the best step after each roll, for both goals at once. It is `compare` on bare numbers, for speed. */
function planRolls({ scores, shuts, plans }: Solution, { rolls }: Hand, open: TileSet, options: Uint16Array): void {
  for (const roll of rolls) {
    const count = findSteps(roll, open, options);
    let lowest = options[0]!;
    let surest = lowest;
    for (let index = 1; index < count; index++) {
      const step = options[index]!;
      if ((gap(scores[step]!, scores[lowest]!) || gap(shuts[lowest]!, shuts[step]!)) < 0) lowest = step;
      if ((gap(shuts[surest]!, shuts[step]!) || gap(scores[step]!, scores[surest]!)) < 0) surest = step;
    }
    const cell = open * plans.score.width + roll.column;
    plans.score.steps[cell] = lowest;
    plans.shut.steps[cell] = surest;
  }
}

export function worthOfRolling({ scores, shuts, plans }: Solution, { rolls, falls }: Hand, open: TileSet): Worth {
  let score = 0;
  let shut = 0;
  for (const { column, ways } of rolls) {
    const cell = open * plans.score.width + column;
    score += ways * scores[plans.score.steps[cell]!]!;
    shut += ways * shuts[plans.shut.steps[cell]!]!;
  }
  return { expectedScore: score / falls.length, shutProbability: shut / falls.length };
}
