import type { StrategyChoice } from '../../../coach.js';
import { WorstMistakes, type Evaluation, type Mistake } from '../../../evaluation.js';
import { countOccurrences, range } from '../../../numbers.js';
import { say } from '../../../sentence.js';
import { allow, invalid, type Refused, type Verdict } from '../../../verdict.js';
import type { CustomStrategy } from '../custom-strategy.js';
import type { Move } from '../play.js';
import { listRoundEnds } from '../rounds.js';
import type { Rules } from '../rules.js';
import type { Question } from './analysis.js';
import { ROUNDING } from './board.js';
import { findLowestBit, MAX_PRIZES, NO_OFFER } from './induction.js';
import { followStrategy, tallyOutcomes, visitOutcomes, type StrategyTrace } from './outcomes.js';
import { findRoundFault } from './simulation.js';

export function findEvaluationFault({ prizes }: Rules): Refused | undefined {
  if (prizes.length <= MAX_PRIZES) return undefined;
  const values = { prizes: prizes.length, most: MAX_PRIZES, route: '/v1/simulations' };
  return invalid('rules.prizes', say('deal-or-no-deal.evaluation.too-many-prizes', values));
}

/** Best play here is for the greatest mean, with no caution. */
export function evaluate(rules: Rules, choice: StrategyChoice<CustomStrategy>): Verdict<Evaluation<Question, Move>> {
  const refused = findRoundFault(rules, choice) ?? findEvaluationFault(rules);
  if (refused) return refused;
  const trace = followStrategy(rules, toCustomStrategy(choice));
  const { mean, byScore, byBand, width } = tallyOutcomes(rules, trace);
  let variance = 0;
  visitOutcomes(rules, trace, (winnings, chance) => (variance += chance * (winnings - mean) ** 2));
  const playOnValues = computePlayOnValues(rules, trace);
  return allow({
    mean,
    standardDeviation: Math.sqrt(variance),
    bestMean: playOnValues.at(-1)!,
    bandWidth: byScore ? null : width,
    distribution: [...(byScore ?? byBand)]
      .sort(([a], [b]) => a - b)
      .map(([score, probability]) => ({ score, probability })),
    mistakes: findMistakes(rules, trace, playOnValues),
  });
}

/** A swap changes no chance, so `swap` is worth just what `keep` is. */
function toCustomStrategy({ strategy, round }: StrategyChoice<CustomStrategy>): CustomStrategy {
  if (typeof strategy !== 'string') return strategy;
  return round === undefined ? { dealAtLeast: Infinity } : { fromRound: round };
}

/** By set of prizes, the mean of declining any offer there and then playing best. */
function computePlayOnValues(rules: Rules, { sizes, offers }: StrategyTrace): Float64Array {
  const fewest = listRoundEnds(rules).at(-1)!.left;
  const values = new Float64Array(sizes.length);
  for (let set = 1; set < sizes.length; set++) {
    const size = sizes[set]!;
    if (size < fewest) continue;
    let total = 0;
    for (let rest = set; rest > 0; rest &= rest - 1) {
      const next = set ^ (rest & -rest);
      total += size === fewest ? rules.prizes[findLowestBit(rest)]! : Math.max(values[next]!, offers[next]!);
    }
    values[set] = total / size;
  }
  return values;
}

function findMistakes({ prizes }: Rules, trace: StrategyTrace, playOnValues: Float64Array): Mistake<Question, Move>[] {
  const { offers, chances } = trace;
  const worst = new WorstMistakes<Question, Move>();
  const countLookalikes = createLookalikeCounter(prizes);
  for (let set = offers.length - 1; set > 0; set--) {
    const offer = offers[set]!;
    if (offer === NO_OFFER || !chances[set]) continue;
    const deals = trace.deals(set);
    const cost = deals ? playOnValues[set]! - offer : offer - playOnValues[set]!;
    if (cost <= offer * ROUNDING) continue;
    const probability = chances[set]! * countLookalikes(set);
    if (!worst.hasRoomFor(probability * cost)) continue;
    worst.add({
      position: { unrevealed: listPrizes(prizes, set), offer },
      move: { type: deals ? 'deal' : 'no-deal' },
      picksAmong: 1,
      bestMove: { type: deals ? 'no-deal' : 'deal' },
      probability,
      cost,
    });
  }
  return worst.list;
}

const listPrizes = (prizes: number[], set: number): number[] => prizes.filter((_, index) => set & (1 << index));

const countCombinations = (of: number, chosen: number): number =>
  range(1, chosen).reduce((ways, step) => (ways * (of - chosen + step)) / step, 1);

/**
 * Where a prize is on the board twice, several sets are one position. The set that has the first copies of each prize
 * stands for them all, and the others count as none.
 */
function createLookalikeCounter(prizes: number[]): (set: number) => number {
  const laterCopies = prizes.reduce((set, prize, index) => (prize === prizes[index - 1] ? set | (1 << index) : set), 0);
  const repeated = [...new Set(listPrizes(prizes, laterCopies))];
  return (set) => {
    if (!laterCopies) return 1;
    if (((set & laterCopies) >> 1) & ~set) return 0;
    const left = listPrizes(prizes, set);
    return repeated.reduce(
      (ways, prize) => ways * countCombinations(countOccurrences(prize, prizes), countOccurrences(prize, left)),
      1,
    );
  };
}
