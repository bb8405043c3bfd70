import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const DEFAULT_URL = 'http://127.0.0.1:3000';

/** Runs a page's first curl lines with only the server's address changed, and returns the lines that they print. */
export async function runCurlLines(page: string, url: string) {
  const text = readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');
  const lines = [...text.matchAll(/```sh\n(.*?)```/gs)].find(([block]) => block.includes('curl'))![1]!;
  assert.ok(lines.includes(DEFAULT_URL), `The lines in ${page} do not call ${DEFAULT_URL}`);
  const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', lines.replaceAll(DEFAULT_URL, url)], {
    env: { PATH: process.env.PATH },
  });
  assert.equal(stderr, '');
  return stdout.trim().split('\n');
}

/** The leaderboard that the README's game ends on. */
export const playReadmeGame = async (url: string) => JSON.parse((await runCurlLines('README.md', url)).at(-1)!);
