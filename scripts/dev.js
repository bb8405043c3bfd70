// Runs the server, with this script's arguments, and restarts it after each change to its code or its pages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watchBuild } from './watch-build.js';

// Otherwise each restart would wait for a backup.
const env = { DAILY_BACKUPS: 'off', ...process.env };

let server;
let exited;
process.on('exit', () => server?.kill());

await watchBuild(['src', 'prisma'], async () => {
  // The old server has to let go of the port and the database first.
  server?.kill();
  await exited;
  server = spawn(process.execPath, ['dist/main.js', ...process.argv.slice(2)], { stdio: 'inherit', env });
  exited = once(server, 'exit');
});
