// Runs Jest, with this script's arguments, after each change. Jest's own watch mode would not wait for the build,
// and most tests call the built server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watchBuild } from './watch-build.js';

const JEST = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning', 'node_modules/jest/bin/jest.js'];

await watchBuild(['src', 'prisma', 'test'], async () => {
  await once(spawn(process.execPath, [...JEST, ...process.argv.slice(2)], { stdio: 'inherit' }), 'exit');
  console.log('Waiting for a change.');
});
