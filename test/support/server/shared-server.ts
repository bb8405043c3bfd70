import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dropDatabases, newTemplate } from '../database/database.js';
import { startServer } from './server.js';

/** Starts the server that most tests share, and returns the function that clears up after the run. */
export async function startSharedServer() {
  const folder = mkdtempSync(join(tmpdir(), 'oddsbox-'));
  process.env.TEST_FOLDER = folder;
  process.env.TEST_RUN = randomUUID().slice(0, 8);
  await (await startServer(await newTemplate())).stop();
  const server = await startServer({ LOG_LEVEL: 'error' });
  process.env.TEST_SERVER_URL = server.url;

  return async () => {
    await server.stop();
    // A 500 tells its cause only to the log.
    process.stderr.write(server.output.stdout);
    await dropDatabases();
    rmSync(folder, { recursive: true });
  };
}
