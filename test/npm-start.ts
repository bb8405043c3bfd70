// Runs `npm start` on the build that is there, as the README says to, and plays the README's game against it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playReadmeGame } from './support/programs/readme.js';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'oddsbox-'));
// In a process group of its own, so that one signal stops both npm and the server.
const npm = spawn('npm', ['start'], {
  detached: true,
  stdio: ['ignore', 'ignore', 'pipe'],
  env: { ...process.env, DATA_DIR, DATABASE_URL: '', PORT: '0' },
});
const closed = once(npm, 'close');

try {
  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    npm.stderr.setEncoding('utf8').on('data', (text) => {
      const banner = /(http:\/\/127\.0\.0\.1:\d+)\/docs/.exec((output += text));
      if (banner) resolve(banner[1]!);
    });
    const fail = () => reject(new Error(`npm start did not start the server: ${output}`));
    closed.then(fail, reject);
    setTimeout(fail, 180_000).unref();
  });
  assert.equal((await playReadmeGame(url)).items[0].games, 1);
  assert.equal((await fetch(`${url}/play`)).status, 200);
  console.log(`npm start works on Node.js ${process.version}`);
} finally {
  if (npm.exitCode === null) process.kill(-npm.pid!, 'SIGTERM');
  await closed;
  rmSync(DATA_DIR, { recursive: true });
}
