import assert from 'node:assert/strict';
import type fc from 'fast-check';

type InputOf<Inputs> = Inputs extends fc.Arbitrary<infer Input> ? Input : never;

export interface Parser<Inputs = fc.Arbitrary<unknown>> {
  inputs: Inputs;
  /** False if the parser refused the input in its own words. It throws at anything unsound. */
  accepts: (input: InputOf<Inputs>) => boolean | Promise<boolean>;
  quickRuns: number;
}

/** A module of the server as it is shipped: its checks need the types that the build records. */
export const built = (path: string): Promise<any> => import(`../../../dist/${path}.js`);

const { Problem, PROBLEMS } = await built('platform/problem');
const { translateToEnglish } = await built('platform/wording');

/** What `read` gives, or nothing if it blames the sender in a sentence. */
export async function unlessRefused<Result>(read: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await read();
  } catch (error: any) {
    if (!(error instanceof Problem && PROBLEMS[error.code] < 500)) throw error;
    assert.match(translateToEnglish(error.detail), /\p{L}/u);
  }
}

/** PostgreSQL takes no NUL and no half of a surrogate pair, and JSON would make null of a number that is not finite. */
export function assertStorable(value: unknown): void {
  if (typeof value === 'string') assert(value.isWellFormed() && !value.includes('\0'), JSON.stringify(value));
  else if (typeof value === 'number') assert(Number.isFinite(value), String(value));
  else if (value instanceof Date) assert.match(value.toISOString(), /^(?!0000)\d{4}-/);
  else if (value && typeof value === 'object') Object.entries(value).flat().forEach(assertStorable);
}
