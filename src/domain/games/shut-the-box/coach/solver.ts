import { playerChooses, computeScore, type Rules } from '../rules.js';
import { toTileSet, listTiles, type TileSet } from '../shutting.js';
import { createBlankPolicy, type Policy } from './policy.js';
import {
  ENDED,
  findSteps,
  listHandIndexes,
  listHands,
  createStepBuffer,
  createStep,
  listSubsets,
  type Hand,
} from './rolls.js';

const GOALS = ['score', 'shut'] as const;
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
  policies: Record<Goal, Policy>;
}

/** Writes where each roll leads from these open tiles into the policies of both goals. */
type Planner = (open: TileSet) => void;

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
  const hands = listHands(rules);
  const tiles = toTileSet(rules.tiles);
  const [scores, shuts] = [new Float64Array(2 * ENDED), new Float64Array(2 * ENDED)];
  const policies = { score: createBlankPolicy(hands, tiles), shut: createBlankPolicy(hands, tiles) };
  const solution = { hands, scores, shuts, policies };
  const planners = hands.map((hand) =>
    (playerChooses(rules) ? createChoicePlanner : createAutomaticPlanner)(solution, hand),
  );
  shuts[ENDED] = 1;
  for (const open of listSubsets(tiles)) {
    const left = listTiles(open);
    scores[open | ENDED] = computeScore(rules, left);
    const allowed = listHandIndexes(rules, left);
    const worths = allowed.map((index) => {
      planners[index]!(open);
      return computeRollWorth(solution, hands[index]!, open);
    });
    const [full, one = full] = worths as [Worth, Worth?];
    for (const goal of GOALS) policies[goal].handAt[open] = allowed[compare(goal, one, full) < 0 ? 1 : 0]!;
    scores[open] = Math.min(full.expectedScore, one.expectedScore);
    shuts[open] = Math.max(full.shutProbability, one.shutProbability);
  }
  return solution;
}

/** Plans the rolls of a hand that shut tiles by themselves. */
function createAutomaticPlanner({ policies }: Solution, { rolls }: Hand): Planner {
  const options = createStepBuffer();
  return (open) => {
    for (const roll of rolls) {
      findSteps(roll, open, options);
      const cell = open * policies.score.width + roll.column;
      policies.score.steps[cell] = policies.shut.steps[cell] = options[0]!;
    }
  };
}

/**
 * Plans the best choice after each roll of a hand. Offering each subset of the open tiles to the rolls that can shut it
 * is far less work than trying every choice of every roll.
 */
function createChoicePlanner({ scores, shuts, policies }: Solution, { rolls }: Hand): Planner {
  const columnsBySet = new Array<number[]>(ENDED).fill([]);
  for (const { sets, column } of rolls) for (const set of sets) columnsBySet[set] = [...columnsBySet[set]!, column];
  const [lowest, surest] = [policies.score.steps, policies.shut.steps];
  return (open) => {
    const row = open * policies.score.width;
    const miss = open | ENDED;
    for (const { column } of rolls) lowest[row + column] = surest[row + column] = miss;
    // The subsets of `open`, ascending. Shutting any of them beats a miss.
    for (let set = open & -open; set; set = (set - open) & open) {
      const step = createStep(open ^ set);
      const score = scores[step]!;
      const shut = shuts[step]!;
      for (const column of columnsBySet[set]!) {
        // This is `compare` on bare numbers, for speed.
        const low = lowest[row + column]!;
        const sure = surest[row + column]!;
        if ((gap(score, scores[low]!) || gap(shuts[low]!, shut)) < 0) lowest[row + column] = step;
        if ((gap(shuts[sure]!, shut) || gap(score, scores[sure]!)) < 0) surest[row + column] = step;
      }
    }
  };
}

export function computeRollWorth({ scores, shuts, policies }: Solution, { rolls, falls }: Hand, open: TileSet): Worth {
  let score = 0;
  let shut = 0;
  for (const { column, ways } of rolls) {
    const cell = open * policies.score.width + column;
    score += ways * scores[policies.score.steps[cell]!]!;
    shut += ways * shuts[policies.shut.steps[cell]!]!;
  }
  return { expectedScore: score / falls.length, shutProbability: shut / falls.length };
}
