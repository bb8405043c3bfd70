import { expect, test } from '@jest/globals';
import { invalid, ok, signUp } from '../support/api/client.js';
import { about, oddsOf, totalOf } from '../support/scenarios/odds.js';
import { TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';

const pupil = await signUp();
const simulate = (experiment: object, caller = pupil) => caller.post('/v1/simulations', experiment);
const BEST = { ...TRADITIONAL, strategy: 'best', games: 10_000, seed: 'lesson' };
const KEEP = { ...BEST, ...TEN_CASES, strategy: 'keep' };

test('a million turns stand beside the exact odds', async () => {
  const { games, exactMean, histogram, diceTotals } = await ok(simulate({ ...BEST, games: 1e6 }));
  expect([games, totalOf(histogram, 'count')]).toEqual([1e6, 1e6]);
  expect(exactMean).toEqual(about(oddsOf('traditional').expectedScore));
  expect(totalOf(histogram, 'probability')).toEqual(about(1));
  expect(diceTotals).toMatchObject(
    [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, index) => ({ total: index + 2, probability: about(ways / 36) })),
  );
  const rolls = totalOf(diceTotals, 'count');
  for (const { count, probability } of diceTotals) expect(count / rolls).toBeCloseTo(probability, 2);
});

test.each([TRADITIONAL, TEN_CASES])('every strategy that $game lists lands near its exact mean', async (setUp) => {
  const { strategies } = await ok(pupil.get(`/v1/games/${setUp.game}`));
  expect(strategies.length).toBeGreaterThan(2);
  for (const { id: strategy } of strategies) {
    const round = strategy === 'deal-in-round' ? 3 : undefined;
    const { mean, exactMean, standardError } = await ok(simulate({ ...BEST, ...setUp, strategy, round }));
    expect(Math.abs(mean - exactMean)).toBeLessThan(4 * standardError);
  }
});

test('keeping the box wins each prize equally often, without dice', async () => {
  expect(await ok(simulate(KEEP))).toMatchObject({
    exactMean: about(16_111_160.1),
    histogram: Array(10).fill({ probability: about(0.1) }),
    diceTotals: null,
  });
});

test.each([BEST, KEEP])('$game repeats from a seed, and only from a seed', async (experiment) => {
  const run = (seed?: string) => ok(simulate({ ...experiment, seed }));
  expect(await run('Monday')).toEqual(await run('Monday'));
  expect(await run('Monday')).not.toEqual(await run('Tuesday'));
  expect(await run()).not.toEqual(await run());
});

test.each([
  ['strategy', { strategy: 'keep' }],
  ['strategy', { ...KEEP, strategy: 'best' }],
  ['strategy', { strategy: undefined }],
  ['round', { round: 1 }],
  ['round', { ...KEEP, strategy: 'deal-in-round' }],
  ['round', { ...KEEP, strategy: 'deal-in-round', round: 9 }],
  ['games', { games: 0 }],
  ['games', { games: 1.5 }],
  ['games', { games: 1_000_001 }],
  ['game', { game: 'chess' }],
  ['preset', { preset: 'us-show' }],
  ['tiles', { rules: { tiles: [13] } }],
])('%s is blamed for %j', async (field, change) => {
  expect(await simulate({ ...BEST, ...change })).toMatchObject(invalid(field));
});
