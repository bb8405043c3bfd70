import { expect, test } from '@jest/globals';
import { mayHaveWritten } from './new-work.js';

test.each([
  ['POST', '/v1/classes', 201, true],
  ['DELETE', '/v1/players/me', 500, true],
  ['POST', '/v1/classes', 401, false],
  ['POST', undefined, 404, false],
  ['POST', '/v1/classes/:id/cards/check', 200, false],
  ['GET', '/v1/classes', 200, false],
])('%s %s with status %d calls for a backup: %s', (method, route, status, expected) => {
  expect(mayHaveWritten(method, route, status)).toBe(expected);
});
