import { resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { document } from '../support/api/contract.js';
import { differences } from './differences.js';
import { breaksIn } from './openapi-breaks.js';
import { readJson, releases } from './releases.js';
import { surfaceOf } from './surface.js';

describe.each(releases())('a program written against $version', ({ files }) => {
  test('finds nothing broken in the OpenAPI document', () => {
    expect(breaksIn(readJson(files.openapi), document)).toEqual([]);
  });

  test("has the same settings, defaults, commands, flags and names of the client's", async () => {
    const { surface } = readJson(files.release);
    // The default zone was UTC, and is now the computer's own, which test/leaderboards/time-zone.slow.test.ts checks.
    for (const sample of ['defaults', 'other spellings']) delete surface.settings[sample].TIME_ZONE;
    expect(differences(surface, await surfaceOf(resolve('.')))).toEqual([]);
  });
});
