import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { translateSentences } from '../../../../platform/wording.fixture.js';
import { trials } from '../trials.fixture.js';
import { sortAscending, range, sum } from '../../../numbers.js';
import { presets } from '../presets.js';
import type { Rules } from '../rules.js';
import { coach, type Question } from './index.js';

const { offers } = JSON.parse(readFileSync('test/fixtures/odds.fixture.json', 'utf8')) as {
  offers: { preset: string; unrevealed: number[]; offer: number; playOnValueByRiskAversion: Record<string, number> }[];
};

const preset = (id: string) => presets.find((preset) => preset.id === id)!.rules;
const [TEN_CASES, US_SHOW] = [preset('ten-cases'), preset('us-show')];

function analysed(rules: Rules, question: Question) {
  const verdict = coach.analyse(rules, question);
  if (!verdict.ok) throw new Error(verdict.refusal.reason.id);
  return verdict.value;
}

/** The first offer of a game with these prizes still unrevealed, in which the banker calls after every box. */
function firstOffer(unrevealed: number[], question: Question, percent = 90) {
  const schedule = unrevealed.slice(1).map(() => 1);
  const rules = { prizes: [0, ...unrevealed], boxes: unrevealed.length + 1, schedule };
  return analysed({ ...TEN_CASES, ...rules, offerPercents: schedule.map(() => percent) }, { unrevealed, ...question });
}

describe('the board', () => {
  test('$1 and $5 have a standard deviation of $2', () => {
    expect(analysed(TEN_CASES, { unrevealed: [500, 100] })).toEqual({
      mean: 300,
      median: 300,
      standardDeviation: 200,
      offer: 200,
      beatsOffer: { favourable: 1, outOf: 2 },
      playOnValue: 300,
      best: 'no-deal',
      breakEvenRiskAversion: null,
    });
  });

  test('a prize equal to the offer does not beat it', () => {
    const analysis = analysed(TEN_CASES, { unrevealed: [1000, 1, 500], offer: 500 });
    expect(analysis).toMatchObject({ median: 500, beatsOffer: { favourable: 1, outOf: 3 } });
  });

  test.each<[string, Question]>([
    ['at the start', {}],
    ['in mid-round, whatever is offered', { unrevealed: US_SHOW.prizes.slice(2), offer: 100 }],
    ['once it is declined', { unrevealed: US_SHOW.prizes.slice(6), offer: null }],
  ])('there is no offer to judge %s', (_when, question) => {
    expect(analysed(US_SHOW, question)).toMatchObject({ offer: null, beatsOffer: null, playOnValue: null, best: null });
    expect(coach.isSlow(US_SHOW, question)).toBe(false);
  });

  test('20 prizes are solved, slowly, and 21 only described', () => {
    const hundreds = (count: number) => range(1, count).map((prize) => prize * 10_000);
    expect(firstOffer(hundreds(20), {}).playOnValue).toBeCloseTo(105_000, 6);
    expect(firstOffer(hundreds(21), { breakEven: true })).toMatchObject({
      offer: 99_000,
      beatsOffer: { favourable: 12, outOf: 21 },
      playOnValue: null,
      best: null,
      breakEvenRiskAversion: null,
    });
    const slow = (opened: number, breakEven: boolean) =>
      coach.isSlow(US_SHOW, { unrevealed: US_SHOW.prizes.slice(opened), breakEven });
    expect([slow(6, false), slow(15, true), slow(15, false), slow(18, true)]).toEqual([true, true, false, false]);
  });

  test.each([
    ['ten-cases', [1, 250], 'The prize 250 ($2.50) is not on the board'],
    ['ten-cases', [1, 1, 100], 'The prize 1 ($0.01) is listed 2 times, but the board has only 1'],
    ['ten-cases', [], 'At least 2 prizes stay unrevealed until the end, not 0'],
    ['twenty-five-boxes', [100, 500], 'At least 3 prizes stay unrevealed until the end, not 2'],
  ])('%s refuses %j', (id, unrevealed, reason) => {
    const refusal = { code: 'invalid-request', field: 'unrevealed', reason };
    expect(translateSentences(coach.analyse(preset(id), { unrevealed }))).toEqual({ ok: false, refusal });
  });
});

describe('playing on', () => {
  test.each(offers)('$preset with $unrevealed has its reference values', (reference) => {
    for (const [aversion, value] of Object.entries(reference.playOnValueByRiskAversion)) {
      const analysis = analysed(preset(reference.preset), {
        unrevealed: reference.unrevealed,
        riskAversion: +aversion,
      });
      expect([analysis.offer, analysis.best]).toEqual([reference.offer, value > reference.offer ? 'no-deal' : 'deal']);
      expect(analysis.playOnValue! / value).toBeCloseTo(1, 10);
    }
  });

  /** Tries every order of opening, with the textbook's formulas. */
  function search(rules: Rules, unrevealed: number[], round: number, power: number, wealth: number) {
    const utility = (cents: number) => (power ? (wealth + cents) ** power / power : Math.log(wealth + cents));
    const declining = (prizes: number[], round: number): number =>
      round === rules.schedule.length
        ? sum(prizes.map(utility)) / prizes.length
        : opening(prizes, round + 1, rules.schedule[round]!);
    function opening(prizes: number[], round: number, toOpen: number): number {
      if (toOpen)
        return sum(prizes.map((_, at) => opening(prizes.toSpliced(at, 1), round, toOpen - 1))) / prizes.length;
      const offer = Math.floor((rules.offerPercents[round - 1]! * sum(prizes)) / (prizes.length * 10_000)) * 100;
      return Math.max(utility(offer), declining(prizes, round));
    }
    const value = declining(unrevealed, round);
    return (power ? (value * power) ** (1 / power) : Math.exp(value)) - wealth;
  }

  test('equals an exhaustive search on small rules, also at the break-even point', () => {
    const positions = (trials.rules as fc.Arbitrary<Rules>)
      .filter(({ prizes }) => prizes.length <= 8)
      .chain((rules) =>
        fc.record({
          rules: fc.constant({ ...rules, prizes: sortAscending(rules.prizes) }),
          order: fc.shuffledSubarray(rules.prizes, { minLength: rules.prizes.length }),
          round: fc.integer({ min: 1, max: rules.schedule.length }),
          riskAversion: fc.constantFrom(0, 0.5, 1, 2, 5),
          wealth: fc.constantFrom(100, 100_000, 1e10),
        }),
      );
    let crossings = 0;
    const property = fc.property(positions, ({ rules, order, round, riskAversion, wealth }) => {
      const unrevealed = order.slice(sum(rules.schedule.slice(0, round)));
      const analysis = analysed(rules, { unrevealed, riskAversion, wealth, breakEven: true });
      const over = (amount: number, aversion: number) =>
        (wealth + search(rules, unrevealed, round, 1 - aversion, wealth)) / (wealth + amount) - 1;
      expect(over(analysis.playOnValue!, riskAversion)).toBeCloseTo(0, 11);
      if (analysis.breakEvenRiskAversion === null) {
        expect(over(analysis.offer!, 0) < 1e-14 || over(analysis.offer!, 5) > -1e-14).toBe(true);
      } else {
        expect(over(analysis.offer!, analysis.breakEvenRiskAversion)).toBeCloseTo(0, 6);
        crossings++;
      }
    });
    fc.assert(property, { seed: 26, numRuns: 300 });
    expect(crossings).toBeGreaterThan(30);
  });

  const WIDE = [0, 1, 100, 1e6, 1e10];
  // The banker's offers keep this player far from the prize of 0.
  const RICH = [0, 7e9, 8e9, 9e9, 1e10];
  const TINY = [0, 1, 2, 3, 500];

  // The values in these two tables come from a search in Python's decimal module, at 120 digits.
  test.each([
    [WIDE, 100, 0.999999999999, 356653970.7481214],
    [WIDE, 100, 1, 356653970.74570113],
    [WIDE, 100, 1.000000000001, 356653970.74328095],
    [WIDE, 100, 1.06, 226989490.4128386],
    [WIDE, 100, 5, 336503.0106528967],
    [RICH, 100, 1e-12, 6799999999.998424],
    [RICH, 100, 2, 6110570151.411522],
    [RICH, 100, 5, 5949301763.643485],
    [WIDE, 1e12, 5, 1960756649.786886],
    [TINY, 1e12, 0.5, 101.19999999005967],
    [TINY, 1e12, 1, 101.19999998011932],
    [TINY, 1e12, 5, 101.1999999005966],
  ])('keeps 13 digits for %j with wealth %d at risk aversion %d', (prizes, wealth, riskAversion, value) => {
    expect(firstOffer(prizes, { wealth, riskAversion }).playOnValue! / value).toBeCloseTo(1, 13);
  });

  test.each([
    [RICH, 100, 6e9, 3.8460168951689866],
    [WIDE, 1e12, 1.99e9, 1.2834331740674543],
  ])('finds the break-even point of %j with wealth %d and an offer of %d', (prizes, wealth, offer, aversion) => {
    expect(firstOffer(prizes, { wealth, offer, breakEven: true }).breakEvenRiskAversion).toBeCloseTo(aversion, 8);
  });

  test('has no break-even point where one answer is always right', () => {
    const advice = (offer: number) => firstOffer(WIDE, { offer, breakEven: true });
    expect(advice(1000)).toMatchObject({ best: 'no-deal', breakEvenRiskAversion: null });
    expect(advice(3e9)).toMatchObject({ best: 'deal', breakEvenRiskAversion: null });
  });

  test.each([
    [[100, 200, 700, 1000], 0, 500],
    [[700, 700, 700], 1, 700],
    [[700, 700, 700], 3.3, 700],
    [[0, 0, 0], 5, 0],
  ])('a tie is a deal, and breaks even at 0: %j at %d', (prizes, riskAversion, playOnValue) => {
    const analysis = firstOffer(prizes, { riskAversion, breakEven: true }, 100);
    expect(analysis).toMatchObject({ playOnValue, best: 'deal', breakEvenRiskAversion: 0 });
  });
});
