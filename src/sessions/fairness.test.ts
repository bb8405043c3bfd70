import { expect, test } from '@jest/globals';
import { hashSeed, createDraw, generateSeed } from './fairness.js';

test('seeds made together are all different, and 64 hex digits each', () => {
  const seeds = new Set(Array.from({ length: 100 }, generateSeed));
  expect(seeds.size).toBe(100);
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{64}$/);
});

// The expected values below come from Python's hashlib and hmac.

test("the commitment is the SHA-256 of the seed's UTF-8 bytes", () => {
  expect(hashSeed('骰子🎲')).toBe('b32ea39a269299f3c57d2f37d80b7b55f179375e1201dc52325ac64a0338f130');
});

test.each([
  ['a die', 'first', 'die:0:1:1:1', 6, 5],
  ['a seed beyond ASCII', '骰子🎲', 'box:25', 26, 16],
  ['a first attempt that is fair', 'first', 'a', 2 ** 31 + 1, 1396322432],
  ['a first attempt that would favour low results', 'first', 'b', 2 ** 31 + 1, 2140082746],
])('draws: %s', (_name, seed, label, n, expected) => {
  expect(createDraw(seed)(label, n)).toBe(expected);
});
