import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const DEFAULT_URL = 'http://127.0.0.1:3000';

/** Runs the README's curl lines with only the server's address changed, and returns the leaderboard that they print. */
export async function playReadmeGame(url: string) {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const lines = [...readme.matchAll(/```sh\n(.*?)```/gs)].find(([block]) => block.includes('curl'))![1]!;
  assert.ok(lines.includes(DEFAULT_URL), `The README's game is not played at ${DEFAULT_URL}`);
  const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', lines.replaceAll(DEFAULT_URL, url)], {
    env: { PATH: process.env.PATH },
  });
  assert.equal(stderr, '');
  return JSON.parse(stdout.trim().split('\n').at(-1)!);
}
