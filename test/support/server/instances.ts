import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll } from '@jest/globals';
import { client, signUp } from '../api/client.js';
import { query } from '../database/database.js';
import { describeIfInstalled } from '../jest/needs.js';
import { HOW_TO_GET_POSTGRES, postgresPrograms, startPostgres, type Cluster } from '../database/postgres.js';
import { killServers, startServer, type Server, type Settings } from './server.js';

/** Tests with a PostgreSQL server of their own. */
export function describeOnPostgres(name: string, tests: (cluster: () => Cluster) => void) {
  const describe = describeIfInstalled(postgresPrograms, HOW_TO_GET_POSTGRES);
  describe(name, () => {
    let cluster: Cluster | undefined;
    beforeAll(async () => {
      cluster = await startPostgres();
    });
    afterAll(() => killServers().then(() => cluster?.remove()));
    tests(() => cluster!);
  });
}

export const startTwo = (settings: Settings) => Promise.all([startServer(settings), startServer(settings)]);

/** One new player, as a caller of each instance. */
export async function playerOnBoth([first, second]: [Server, Server]) {
  const player = await signUp(undefined, first);
  return [player, { ...player, ...client(player.token, second) }] as const;
}

/** Waits for something that happens by itself, and throws if it has not within three minutes. */
export async function until(happened: () => unknown) {
  const deadline = performance.now() + 180_000;
  while (!(await happened())) {
    if (performance.now() > deadline) throw new Error(`Still waiting for ${String(happened)}`);
    await setTimeout(50);
  }
}

/** Waits until some statement is waiting for a lock. */
export const untilWaiting = (url: string) =>
  until(async () => (await query(url, 'SELECT FROM pg_locks WHERE NOT granted')).length > 0);
