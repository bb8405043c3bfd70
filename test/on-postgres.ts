// Runs Jest, with this script's arguments, on a throw-away PostgreSQL server.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './support/database/postgres.js';

const cluster = await startPostgres({ fsync: 'off', full_page_writes: 'off', max_connections: '300' });
// Ctrl+C ends Jest, and this script lives on to remove the cluster.
process.on('SIGINT', () => {});
const { status } = spawnSync('npm', ['run', 'jest', '--', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, TEST_DATABASE_URL: cluster.url },
});
await cluster.remove();
process.exitCode = status ?? 1;
