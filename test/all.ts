// Runs every test against the build that is there. With --ci, it runs the linters too, and leaves out the quick tests on
// the embedded database, which .ci/run has already run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { postgresPrograms } from './support/database/postgres.js';

const ci = process.argv.includes('--ci');
// Their scripts would otherwise rebuild the pages under the running tests.
const LINTERS = ['lint', 'format:check', 'typecheck'].map((script) => `npm run ${script} --ignore-scripts`);

const failed: string[] = [];

async function runInOrder(...commands: string[]) {
  for (const command of commands) {
    console.time(command);
    const [status, signal] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
    if (signal) process.exit(1);
    console.timeEnd(command);
    if (status !== 0) failed.push(command);
  }
}

// Side by side, since the tests often wait.
await Promise.all([
  runInOrder(
    postgresPrograms
      ? 'jiti test/on-postgres.ts --selectProjects quick medium slow browser'
      : 'npm run jest -- --selectProjects slow browser',
  ),
  runInOrder(
    ...(ci ? LINTERS : []),
    'jiti test/installs.ts',
    `npm run jest -- --maxWorkers 2 --selectProjects unit medium ${ci ? '' : 'quick'}`,
  ),
]);

for (const command of failed) console.error(`Failed: ${command}`);
process.exitCode = failed.length ? 1 : 0;
