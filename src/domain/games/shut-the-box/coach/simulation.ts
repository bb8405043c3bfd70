import type { Experiment, Random, Simulation } from '../../../coach.js';
import { say } from '../../../sentence.js';
import { createSeededRandom, summariseCounts } from '../../../simulation.js';
import { allow, invalid, type Verdict } from '../../../verdict.js';
import type { CustomStrategy } from '../custom-strategy.js';
import type { Rules } from '../rules.js';
import { toTileSet, type TileSet } from '../shutting.js';
import { resolvePolicy } from './custom-policy.js';
import { ANY, groupByScore, computeDistribution, type Policy } from './policy.js';
import { groupByTotal, listDiceTotalOdds, ENDED, createStepBuffer } from './rolls.js';
import { getSolution } from './solutions.js';

interface Tally {
  /** By step, the turns that ended there. */
  endings: Float64Array;
  /** How often the full number of dice fell each way. */
  fallen: Float64Array;
}

export function simulate(
  rules: Rules,
  { strategy, round, games }: Experiment<CustomStrategy>,
  seed: Uint32Array,
): Verdict<Simulation> {
  if (round !== undefined) return invalid('round', say('shut-the-box.simulation.no-round'));
  const { scores } = getSolution(rules);
  const policy = resolvePolicy(rules, strategy);
  const tiles = toTileSet(rules.tiles);
  const { endings, fallen } = playTurns(policy, tiles, games, createSeededRandom(seed));
  const counts = groupByTotal(rules, (fall) => fallen[fall]!);
  return allow({
    ...summariseCounts(groupByScore(endings, scores), computeDistribution(policy, scores, tiles)),
    diceTotals: listDiceTotalOdds(rules).map(({ total, probability }) => ({
      total,
      count: counts.get(total)!,
      probability,
    })),
  });
}

function playTurns(
  { hands, width, handAt, steps, findChoices }: Policy,
  tiles: TileSet,
  turns: number,
  random: Random,
): Tally {
  const endings = new Float64Array(2 * ENDED);
  const fallen = new Float64Array(hands[0]!.falls.length);
  const options = createStepBuffer();
  for (let turn = 0; turn < turns; turn++) {
    let open = tiles;
    while (open < ENDED) {
      const hand = handAt[open] === ANY ? random(hands.length) : handAt[open]!;
      const { falls } = hands[hand]!;
      const fall = random(falls.length);
      if (hand === 0) fallen[fall]!++;
      const roll = falls[fall]!;
      const step = steps[open * width + roll.column]!;
      open = step === ANY ? options[random(findChoices(roll, open, options))]! : step;
    }
    endings[open]!++;
  }
  return { endings, fallen };
}
