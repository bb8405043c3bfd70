// Comparing this build with others, which `BENCH_AGAINST` names by their folders, with commas between them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Cluster } from '../../test/support/database/postgres.js';
import type { Server } from '../../test/support/server/server.js';
import { type Figure, ratios } from './figures.js';
import { chooseDatabase, listDatabaseKinds, postgres, serve, stopServers } from './servers.js';
import { alternate } from './timing.js';

export interface Build {
  server: Server;
  /** Missing on the embedded database. */
  cluster?: Cluster;
}

/** How to print one number that a round gives. The bounds are for this build's value over another build's. */
type Measure = Omit<Figure, 'values'>;

const THIS_BUILD = 'this build';
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const otherFolders = process.env.BENCH_AGAINST?.split(',') ?? [];

/**
 * On each database, starts every build with a database of its own, and runs their rounds by turns. `prepare` sets one
 * build up, and gives the function that runs a round on it.
 */
export async function* compareBuilds<Key extends string>(
  measures: Record<Key, Measure>,
  prepare: (build: Build) => Promise<() => Promise<Partial<Record<Key, number>>>>,
): AsyncIterable<Figure> {
  for (const kind of listDatabaseKinds()) {
    const contenders = [THIS_BUILD, ...otherFolders].map(async (folder) => {
      const main = folder === THIS_BUILD ? undefined : findMain(folder);
      const cluster = kind === 'embedded' ? undefined : await postgres();
      return [folder, await prepare({ cluster, server: await serve(chooseDatabase(cluster), '', main) })] as const;
    });
    const rounds = await alternate(ROUNDS, Object.fromEntries(await Promise.all(contenders)));
    for (const [key, { name, unit, ...bounds }] of Object.entries(measures) as [Key, Measure][]) {
      const readValues = (folder: string) => rounds[folder]!.flatMap((round) => round[key] ?? []);
      const values = readValues(THIS_BUILD);
      if (!values.length) continue;
      yield { name: `${name}, ${kind}`, unit, values };
      for (const folder of otherFolders) {
        yield { name: `  ${folder}`, unit, values: readValues(folder) };
        yield { name: '  this build over that', values: ratios(values, readValues(folder)), ...bounds };
      }
    }
    await stopServers();
  }
}

function findMain(folder: string): string {
  const main = resolve(folder, 'dist/main.js');
  if (!existsSync(main)) throw new Error(`BENCH_AGAINST names ${folder}, but there is no ${main}. Build it first`);
  return main;
}
