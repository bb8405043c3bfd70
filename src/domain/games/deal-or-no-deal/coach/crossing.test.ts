import { expect, test } from '@jest/globals';
import { findCrossing } from './crossing.js';

test('a smooth function needs few values', () => {
  let values = 0;
  const falling = (x: number) => {
    values++;
    return Math.exp(-x) - 0.5;
  };
  expect(findCrossing(falling, 0, 5)).toBeCloseTo(Math.LN2, 8);
  expect(values).toBeLessThan(13);
});

test('a function that stays at 0 crosses where it first gets there', () => {
  expect(findCrossing((x) => Math.max(1.3 - x, 0), 0, 5)).toBeCloseTo(1.3, 8);
});

test('both ends count, and nothing beyond them', () => {
  expect([-0.1, 0, 5, 5.1].map((zero) => findCrossing((x) => zero - x, 0, 5))).toEqual([null, 0, 5, null]);
});
