// Runs every suite against the build that is there. With --slow, it leaves out those of `npm test`.
import { spawnSync } from 'node:child_process';

const QUICK = ['npm run jest'];
const SLOW = [
  'npm run jest -- --selectProjects process faults browser fuzz load',
  'jiti test/on-postgres.ts --selectProjects http release process fuzz',
  'jiti test/installs.ts',
];

const failed = (process.argv.includes('--slow') ? SLOW : [...QUICK, ...SLOW]).filter((command) => {
  console.time(command);
  const { status, signal } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (signal) process.exit(1);
  console.timeEnd(command);
  return status !== 0;
});

for (const command of failed) console.error(`Failed: ${command}`);
process.exitCode = failed.length ? 1 : 0;
