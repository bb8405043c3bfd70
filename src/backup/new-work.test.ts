import { expect, test } from '@jest/globals';
import { mayHaveWritten } from './new-work.js';

test.each([
  ['POST', {}, 201, true],
  ['DELETE', {}, 500, true],
  ['POST', {}, 401, false],
  ['POST', { writesNothing: true }, 200, false],
  ['GET', {}, 200, false],
])('%s on a route with %j, with status %d calls for a backup: %s', (method, route, status, expected) => {
  expect(mayHaveWritten(method, route, status)).toBe(expected);
});
