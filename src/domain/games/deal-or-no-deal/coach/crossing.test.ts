import { expect, test } from '@jest/globals';
import { crossing } from './crossing.js';

test('a smooth function needs few values', () => {
  let values = 0;
  const falling = (x: number) => {
    values++;
    return Math.exp(-x) - 0.5;
  };
  expect(crossing(falling, 0, 5)).toBeCloseTo(Math.LN2, 8);
  expect(values).toBeLessThan(13);
});

test('a function that stays at 0 crosses where it first gets there', () => {
  expect(crossing((x) => Math.max(1.3 - x, 0), 0, 5)).toBeCloseTo(1.3, 8);
});

test('both ends count, and nothing beyond them', () => {
  expect([-0.1, 0, 5, 5.1].map((zero) => crossing((x) => zero - x, 0, 5))).toEqual([null, 0, 5, null]);
});
