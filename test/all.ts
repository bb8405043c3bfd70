// Runs every suite against the build that is there. With --ci, the linters take the place of the suites of `npm test`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { postgresPrograms } from './support/database/postgres.js';

const ci = process.argv.includes('--ci');
const SLOW = 'release guards process faults browser fuzz load';
// Their scripts would otherwise rebuild the pages under the running tests.
const LINTERS = ['lint', 'format:check', 'typecheck'].map((script) => `npm run ${script} --ignore-scripts`);

const failed: string[] = [];

async function inOrder(...commands: string[]) {
  for (const command of commands) {
    console.time(command);
    const [status, signal] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
    if (signal) process.exit(1);
    console.timeEnd(command);
    if (status !== 0) failed.push(command);
  }
}

if (!ci) await inOrder('npm run jest');
await inOrder('npm run jest -- --selectProjects http-long');
// Side by side, since the tests often wait.
await Promise.all([
  inOrder(
    postgresPrograms
      ? `jiti test/on-postgres.ts --selectProjects http http-long ${SLOW}`
      : `npm run jest -- --selectProjects ${SLOW}`,
  ),
  inOrder('jiti test/installs.ts', ...(ci ? LINTERS : [])),
]);

for (const command of failed) console.error(`Failed: ${command}`);
process.exitCode = failed.length ? 1 : 0;
