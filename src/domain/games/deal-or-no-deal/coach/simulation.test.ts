import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { translateSentences } from '../../../../platform/wording.fixture.js';
import { trials } from '../trials.fixture.js';
import type { Experiment } from '../../../coach.js';
import { sortAscending, range, sum } from '../../../numbers.js';
import { presets } from '../presets.js';
import type { Rules } from '../rules.js';
import { coach } from './index.js';

const SEED = Uint32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 26);
const TEN_CASES = presets[0].rules;

function simulated(rules: Rules, experiment: Experiment, seed = SEED) {
  const verdict = coach.simulate(rules, experiment, seed);
  if (!verdict.ok) throw new Error(verdict.refusal.reason.id);
  return verdict.value;
}

const choices = (prizes: number[], count: number): number[][] =>
  count
    ? prizes.flatMap((prize, at) => choices(prizes.slice(at + 1), count - 1).map((rest) => [prize, ...rest]))
    : [[]];

/** The winnings of every equally likely game. */
function everyResult({ prizes, schedule, offerPercents }: Rules, round?: number) {
  if (!round) return prizes;
  const left = prizes.length - sum(schedule.slice(0, round));
  return choices(prizes, left).map((rest) => Math.floor((offerPercents[round - 1]! * sum(rest)) / (left * 1e4)) * 100);
}

test('on small rules the exact side equals a count of every game, and the observed side lies near it', () => {
  const small = (trials.rules as fc.Arbitrary<Rules>).filter(({ prizes }) => prizes.length <= 9);
  const games = 4000;
  const property = fc.property(small, fc.constantFrom(...coach.strategies), fc.nat(), (drawn, { id }, pick) => {
    const rules = { ...drawn, prizes: sortAscending(drawn.prizes) };
    const round = id === 'deal-in-round' ? (pick % rules.schedule.length) + 1 : undefined;
    const { histogram, mean, exactMean, standardError } = simulated(rules, { strategy: id, round, games });
    const results = everyResult(rules, round);
    expect(histogram.map(({ score }) => score)).toEqual(sortAscending([...new Set(results)]));
    for (const { score, count, probability } of histogram) {
      expect(probability).toBe(results.filter((result) => result === score).length / results.length);
      expect(Math.abs(count - games * probability!)).toBeLessThan(5 * Math.sqrt(games * probability!));
    }
    const squares = sum(histogram.map(({ score, count }) => count * (score - mean) ** 2));
    expect(standardError).toBeCloseTo(Math.sqrt(squares / (games - 1) / games), 3);
    expect(exactMean).toBe(sum(results) / results.length);
    expect(Math.abs(mean - exactMean!)).toBeLessThanOrEqual(5 * standardError);
  });
  fc.assert(property, { seed: 26, numRuns: 100 });
});

test('more than 2,000 possible scores are grouped into bands, which leaves the means alone', () => {
  const prizes = range(0, 15).map((power) => 1000 * 2 ** power);
  const rules = { ...TEN_CASES, prizes, boxes: 16, schedule: [8, 6], offerPercents: [100, 100] };
  const experiment = { strategy: 'deal-in-round', round: 1, games: 5000 };
  const { histogram, exactMean } = simulated(rules, experiment);
  // Offers run from $318 to $81,600, which is too far for bands of $20.
  const results = everyResult(rules, 1);
  const bands = results.map((result) => result - (result % 5000));
  expect(histogram.map(({ score, probability }) => [score, probability])).toEqual(
    sortAscending([...new Set(bands)]).map((band) => [band, bands.filter((other) => other === band).length / 12_870]),
  );
  expect([sum(histogram.map(({ count }) => count)), exactMean]).toEqual([5000, sum(results) / 12_870]);
  const one = simulated(rules, { ...experiment, games: 1 });
  expect(results).toContain(one.mean);
  expect(one).toMatchObject({ games: 1, standardError: 0, diceTotals: null });
  expect(one.histogram.find(({ count }) => count)!.score).toBe(one.mean - (one.mean % 5000));
});

test.each(presets)('$id has exact odds that add up to 1 in its third round', ({ rules }) => {
  const { histogram, mean, exactMean, standardError } = simulated(rules, {
    strategy: 'deal-in-round',
    round: 3,
    games: 20_000,
  });
  expect(histogram.length).toBeLessThanOrEqual(2000);
  expect(sum(histogram.map(({ probability }) => probability!))).toBeCloseTo(1, 12);
  expect(Math.abs(mean - exactMean!)).toBeLessThan(4 * standardError);
});

test('a seed repeats its games, and swapping changes them only where the rules have a swap', () => {
  const run = (strategy: string, swap: boolean, seed = SEED) =>
    simulated({ ...TEN_CASES, swap }, { strategy, games: 100 }, seed);
  expect(run('keep', false, SEED.toReversed())).not.toEqual(run('keep', false));
  expect(run('swap', false)).toEqual(run('keep', false));
  expect(run('swap', true)).not.toEqual(run('keep', true));
});

test.each([
  ['deal-in-round', undefined, 'Say in which round to deal, from 1 to 8'],
  ['deal-in-round', 0, 'There is no round 0: they go from 1 to 8'],
  ['deal-in-round', 9, 'There is no round 9: they go from 1 to 8'],
  ['keep', 1, 'The strategy keep never deals, so give no round'],
])('%s refuses the round %s', (strategy, round, reason) => {
  const refusal = { code: 'invalid-request', field: 'round', reason };
  expect(translateSentences(coach.simulate(TEN_CASES, { strategy, round, games: 1 }, SEED))).toEqual({
    ok: false,
    refusal,
  });
});
