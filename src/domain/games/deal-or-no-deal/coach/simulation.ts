import type { Experiment, Random, Simulation, Strategy, StrategyChoice } from '../../../coach.js';
import { sum } from '../../../numbers.js';
import { say } from '../../../sentence.js';
import { buildHistogram, createSeededRandom, computeStandardError } from '../../../simulation.js';
import { allow, invalid, type Refused, type Verdict } from '../../../verdict.js';
import type { CustomStrategy } from '../custom-strategy.js';
import { listRoundEnds } from '../rounds.js';
import { computeOffer, type Rules } from '../rules.js';
import { simulateCustomStrategy } from './custom-simulation.js';
import { ScoreTally } from './tally.js';

export const strategies: Strategy[] = [
  { id: 'keep', description: say('deal-or-no-deal.strategy.keep') },
  { id: 'swap', description: say('deal-or-no-deal.strategy.swap') },
  { id: 'deal-in-round', description: say('deal-or-no-deal.strategy.deal-in-round') },
];

/** A strategy's winnings depend only on the total of `count` prizes, and any such prizes are as likely as any others. */
interface Payoff {
  count: number;
  /** How many boxes are chosen before the ones that count. */
  skip: number;
  winnings(total: number): number;
}

export function simulate(rules: Rules, experiment: Experiment<CustomStrategy>, seed: Uint32Array): Verdict<Simulation> {
  const refused = findRoundFault(rules, experiment);
  if (refused) return refused;
  const { strategy, games } = experiment;
  if (typeof strategy !== 'string')
    return allow(simulateCustomStrategy(rules, strategy, games, createSeededRandom(seed)));
  const { prizes } = rules;
  const payoff = createPayoff(rules, experiment);
  const lowest = payoff.winnings(sum(prizes.slice(0, payoff.count)));
  const highest = payoff.winnings(sum(prizes.slice(-payoff.count)));

  const scores = playGames(prizes, payoff, games, createSeededRandom(seed));
  const seen = new ScoreTally(lowest, highest);
  for (const score of scores) seen.add(score, 1);
  const exact = new ScoreTally(lowest, highest);
  visitTotals(prizes, payoff.count, (total, ways) => exact.add(payoff.winnings(total), ways));

  const ways = exact.byScore ?? exact.byBand;
  const allWays = sum([...ways.values()]);
  const histogram = buildHistogram(
    exact.byScore ? seen.byScore! : seen.byBand,
    new Map([...ways].map(([score, count]) => [score, count / allWays])),
  );
  const { mean } = seen;
  const squares = scores.reduce((total, score) => total + (score - mean) ** 2, 0);
  const bandWidth = exact.byScore ? null : exact.width;
  return allow({
    games,
    mean,
    standardError: computeStandardError(squares, games),
    exactMean: exact.mean,
    bandWidth,
    histogram,
    diceTotals: null,
  });
}

/** Only `deal-in-round` takes a `round`, and it needs one. */
export function findRoundFault({ schedule }: Rules, { strategy, round }: StrategyChoice): Refused | undefined {
  if (typeof strategy !== 'string')
    return round === undefined ? undefined : invalid('round', say('deal-or-no-deal.simulation.use-from-round'));
  if (strategy !== 'deal-in-round') {
    return round === undefined
      ? undefined
      : invalid('round', say('deal-or-no-deal.simulation.never-deals', { strategy }));
  }
  const rounds = schedule.length;
  if (round === undefined) return invalid('round', say('deal-or-no-deal.simulation.which-round', { rounds }));
  if (!schedule[round - 1]) return invalid('round', say('deal-or-no-deal.simulation.no-round', { round, rounds }));
}

function createPayoff(rules: Rules, { strategy, round }: Experiment): Payoff {
  if (round === undefined) return { count: 1, skip: strategy === 'swap' && rules.swap ? 1 : 0, winnings: (won) => won };
  const { left, percent } = listRoundEnds(rules)[round - 1]!;
  return { count: left, skip: 0, winnings: (total) => computeOffer(percent, total, left) };
}

function playGames(prizes: number[], payoff: Payoff, games: number, random: Random): Float64Array {
  const boxes = Float64Array.from(prizes);
  return new Float64Array(games).map(() => {
    let total = 0;
    // A shuffle that stops once the boxes that matter are filled.
    for (let box = 0; box < payoff.skip + payoff.count; box++) {
      const other = box + random(boxes.length - box);
      const prize = boxes[other]!;
      boxes[other] = boxes[box]!;
      boxes[box] = prize;
      if (box >= payoff.skip) total += prize;
    }
    return payoff.winnings(total);
  });
}

/** Visits the totals of all choices of `count` prizes, as some from each half of the board: at most 26 choose 13 visits. */
function visitTotals(prizes: number[], count: number, visit: (total: number, ways: number) => void): void {
  const half = prizes.length >> 1;
  const highs = countWaysBySize(prizes.slice(half));
  countWaysBySize(prizes.slice(0, half)).forEach((lows, size) => {
    const [totals, ways] = [Float64Array.from(lows.keys()), Float64Array.from(lows.values())];
    for (const [high, highWays] of highs[count - size] ?? []) {
      for (let low = 0; low < totals.length; low++) visit(totals[low]! + high, ways[low]! * highWays);
    }
  });
}

/** For each number of these prizes, in how many ways they make each total. */
function countWaysBySize(prizes: number[]): Map<number, number>[] {
  const bySize = [new Map([[0, 1]]), ...prizes.map(() => new Map<number, number>())];
  for (const prize of prizes) {
    for (let size = prizes.length; size > 0; size--) {
      const totals = bySize[size]!;
      for (const [total, ways] of bySize[size - 1]!) totals.set(total + prize, (totals.get(total + prize) ?? 0) + ways);
    }
  }
  return bySize;
}
