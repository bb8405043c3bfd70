import { describe, test } from '@jest/globals';

/** A `describe` for tests that need a program. Without it they are skipped aloud, and in CI they fail. */
export function describeIfInstalled(found: unknown, howToGet: string) {
  return (name: string, tests: () => void) => {
    if (found) return describe(name, tests);
    if (process.env.CI) return test(name, () => Promise.reject(new Error(howToGet)));
    process.stderr.write(`Skipped "${name}". ${howToGet}\n`);
    describe.skip(name, tests);
  };
}
