import type pg from 'pg';
import type { Settings } from '../settings.js';
import { withClient, type Postgres } from './connections.js';
import { openEmbedded } from './embedded/embedded.js';
import { migrate } from './migrate.js';
import { openServer } from './server.js';

/** Opens the database that the settings name, and brings its tables up to date. */
export async function openPostgres(settings: Settings): Promise<Postgres> {
  const postgres = await openWithoutMigrating(settings);
  await withClient(postgres, (client) => migrate(client, postgres.schema));
  return postgres;
}

/** Lends a connection to the database that the settings name, without migrating it, and then closes both. */
export async function withDatabase<T>(
  settings: Settings,
  work: (client: pg.Client, schema: string) => Promise<T>,
): Promise<T> {
  const postgres = await openWithoutMigrating(settings);
  return withClient(postgres, (client) => work(client, postgres.schema)).finally(() => postgres.close());
}

const openWithoutMigrating = ({ DATABASE_URL, DATA_DIR }: Settings): Promise<Postgres> =>
  DATABASE_URL ? openServer(DATABASE_URL) : openEmbedded(DATA_DIR);
