import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { roundReview, roundToTotal } from './rounding.js';

test('figures that would each round down still add up', () => {
  expect(roundReview({ expected: 11.14, luck: 2.53, decisions: 1.33, actual: 15 }, 0.1)).toEqual({
    expected: 111,
    luck: 26,
    decisions: 13,
    actual: 150,
  });
});

test.each([0.1, 1])('in steps of %d the parts add up, and none is more than a step out', (step) => {
  const figure = fc.integer({ min: -1e9, max: 1e9 }).map((thousandths) => thousandths / 1000);
  fc.assert(
    fc.property(figure, figure, fc.nat(1e8), (expected, decisions, actual) => {
      const exact = { expected, decisions, actual, luck: actual - expected - decisions };
      const shown = roundReview(exact, step);
      expect((shown.expected + shown.luck + shown.decisions) * step).toBeCloseTo(actual, 6);
      for (const part of ['expected', 'luck', 'decisions'] as const)
        expect(Math.abs(shown[part] * step - exact[part])).toBeLessThanOrEqual(step + 1e-6);
    }),
    { seed: 1 },
  );
});

test('costs that would each round down are listed so that they make their total', () => {
  expect(roundToTotal([7.34, 0, 6.13], 135, 0.1)).toEqual([74, 0, 61]);
});

test.each([0.1, 1])('in steps of %d any costs make their total, and a free move stays free', (step) => {
  const cost = fc.oneof(
    fc.constant(0),
    fc.nat(1e5).map((thousandths) => thousandths / 1000),
  );
  fc.assert(
    fc.property(fc.array(cost), (costs) => {
      const decisions = costs.reduce((a, b) => a + b, 0);
      const total = roundReview({ expected: 0, luck: 0, decisions, actual: 0 }, step).decisions;
      const shown = roundToTotal(costs, total, step);
      expect(shown.reduce((a, b) => a + b, 0)).toBe(total);
      for (const [index, exact] of costs.entries())
        expect(Math.abs(shown[index]! * step - exact)).toBeLessThanOrEqual(exact ? step + 1e-6 : 0);
    }),
    { seed: 1 },
  );
});
