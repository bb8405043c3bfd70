import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';

const PARSERS = ['class-lists', 'typed-numbers', 'units', 'backups', 'cursors', 'lti-claims', 'workbooks', 'designs'];
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
/** Time for all of them on one core. */
const DEADLINE_MS = (SECONDS * PARSERS.length + 240) * 1000;

// In a process of its own, which can be capped, and which can load all of the build as Jest cannot.
async function fuzz(parsers: string[]): Promise<void> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--max-old-space-size=512', 'node_modules/.bin/jiti', 'test/fuzz/parsers/run.ts', ...parsers],
    { timeout: DEADLINE_MS },
  );
  if (SECONDS) process.stdout.write(stdout);
  expect(stdout.match(/^[\w-]+(?=: \d+ tried)/gm)).toEqual(parsers);
}

test(
  'each parser reads mutated input soundly, or refuses it clearly',
  async () => {
    // Loading takes longer than a quick run, so those share a process.
    if (!SECONDS) return fuzz(PARSERS);
    const runs = await Promise.allSettled(PARSERS.map((parser) => fuzz([parser])));
    expect(runs.filter(({ status }) => status === 'rejected')).toEqual([]);
  },
  DEADLINE_MS + 60_000,
);
