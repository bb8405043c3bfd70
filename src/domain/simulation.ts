import type { Random, Simulation } from './coach.js';
import { sortAscending, sum } from './numbers.js';

/** The sfc32 generator: fast and repeatable, but not secret, so it serves simulations and never play. */
export function createSeededRandom(seed: Uint32Array): Random {
  const words = Int32Array.from(seed);
  return (n) => {
    const b = words[1]!;
    const c = words[2]!;
    const next = (words[0]! + b + words[3]!++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + next;
    return Math.floor((next >>> 0) * 2 ** -32 * n);
  };
}

/** Sets how often each score came up beside its exact probability. */
export const buildHistogram = (
  counts: Map<number, number>,
  exact: Map<number, number>,
): { score: number; count: number; probability: number }[] =>
  sortAscending([...new Set([...counts.keys(), ...exact.keys()])]).map((score) => ({
    score,
    count: counts.get(score) ?? 0,
    probability: exact.get(score) ?? 0,
  }));

/** From the sum of the squared distances to the mean. One game has no spread to estimate it from. */
export const computeStandardError = (squares: number, games: number): number =>
  games > 1 ? Math.sqrt(squares / (games - 1) / games) : 0;

export function summariseCounts(
  counts: Map<number, number>,
  exact: Map<number, number>,
): Omit<Simulation, 'diceTotals'> {
  const histogram = buildHistogram(counts, exact);
  const games = sum([...counts.values()]);
  const mean = sum(histogram.map(({ score, count }) => score * count)) / games;
  const squares = sum(histogram.map(({ score, count }) => count * (score - mean) ** 2));
  const exactMean = sum(histogram.map(({ score, probability }) => score * probability));
  return { games, mean, standardError: computeStandardError(squares, games), exactMean, bandWidth: null, histogram };
}
