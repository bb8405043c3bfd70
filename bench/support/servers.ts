import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { scratchFolder } from '../../test/support/database/database.js';
import { type Cluster, startPostgres } from '../../test/support/database/postgres.js';
import { killServers, launch, type Server, type Settings, startServer } from '../../test/support/server/server.js';
import type { Figure } from './figures.js';

const NODE_OPTIONS = manifest.scripts.start.match(/--\S+/g)?.join(' ');
const clusters: Cluster[] = [];

/** A throw-away PostgreSQL that lasts until its part ends. */
export async function postgres(settings?: Record<string, string>) {
  const cluster = await startPostgres(settings);
  clusters.push(cluster);
  return cluster;
}

/** `BENCH_MAIN` names the `dist/main.js` of another build to measure. */
export const serve = (settings: Settings, flags = '', main = process.env.BENCH_MAIN) =>
  startServer({ ...settings, NODE_OPTIONS: `${NODE_OPTIONS} ${flags}` }, [], main);

/** The settings for this PostgreSQL, or else for a new embedded database. No backup may begin during a measurement. */
export const chooseDatabase = (cluster?: Cluster): Settings =>
  cluster
    ? { DATABASE_URL: cluster.url }
    : { DATA_DIR: scratchFolder(), DAILY_BACKUPS: 'off', BACKUP_DIR: makeFolderWithBackup() };

/** The server as `npm start` runs it, with its rate limits off: on this PostgreSQL, or else embedded. It lasts until its part ends. */
export const oddsbox = (cluster?: Cluster, flags = '') => serve(chooseDatabase(cluster), flags);

/** Another build may have no `DAILY_BACKUPS`. It writes no backup if it finds today's. */
function makeFolderWithBackup() {
  const folder = scratchFolder();
  writeFileSync(join(folder, `oddsbox-${new Date().toISOString().slice(0, 10)}.oddsbox`), '');
  return folder;
}

/** Both kinds, unless `BENCH_ON` names one. */
export const listDatabaseKinds = () =>
  ['embedded', 'PostgreSQL'].filter((kind) => kind === (process.env.BENCH_ON ?? kind));

/** Each kind of database in turn, with nothing else running. */
export async function* onEachDatabase(figures: (server: Server) => AsyncIterable<Figure>): AsyncIterable<Figure> {
  for (const kind of listDatabaseKinds()) {
    for await (const figure of figures(await oddsbox(kind === 'embedded' ? undefined : await postgres())))
      yield { ...figure, name: `${figure.name}, ${kind}` };
    await stopServers();
  }
}

/** Starts a server from `bench/peer`, and gives the address that it prints. It lasts until its part ends. */
export function rival(name: string, cluster: Cluster) {
  const main = fileURLToPath(new URL(`../peer/${name}.js`, import.meta.url));
  const { child, output, exited } = launch({ DATABASE_URL: cluster.url, NODE_ENV: 'production' }, [], main);
  return new Promise<string>((resolve, reject) => {
    child.stdout.once('data', (url: string) => resolve(url.trim()));
    void exited.then((code) => reject(new Error(`${name} exited with ${code}: ${output.stderr}`)));
  });
}

export async function stopServers() {
  await killServers();
  await Promise.all(clusters.splice(0).map((cluster) => cluster.remove()));
}

/** Resident memory in megabytes, worker threads included, as Linux counts it. */
export function memoryOf({ child }: Server) {
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  const read = (field: string) => (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)![1]) * 1024) / 1e6;
  return { now: read('VmRSS'), peak: read('VmHWM') };
}
