import pg from 'pg';
import type { Settings } from '../settings.js';
import type { Postgres } from './database.js';
import { migrate } from './migrate.js';

const OLDEST_VERSION = 15;

/** Opens the database that the settings name, and brings its tables up to date. */
export async function openPostgres(settings: Settings): Promise<Postgres> {
  const postgres = await openAsItIs(settings);
  await withClient(postgres, migrate);
  return postgres;
}

/** Lends a connection to the database that the settings name, without migrating it, and then closes both. */
export async function withDatabase<T>(settings: Settings, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const postgres = await openAsItIs(settings);
  return withClient(postgres, work).finally(() => postgres.close());
}

async function openAsItIs({ DATABASE_URL, DATA_DIR }: Settings): Promise<Postgres> {
  // Loaded only when needed, as PGlite is large.
  const postgres = DATABASE_URL ? server(DATABASE_URL) : await (await import('./embedded.js')).openEmbedded(DATA_DIR);
  await withClient(postgres, async (client) => {
    const { rows } = await client.query<{ server_version: string }>('SHOW server_version');
    const version = parseInt(rows[0]!.server_version);
    if (version < OLDEST_VERSION)
      throw new Error(`PostgreSQL ${version} is too old: ${OLDEST_VERSION} or later is needed`);
  });
  return postgres;
}

/** Lends a connection outside the pool, with no time limit on its queries. */
async function withClient<T>({ config }: Postgres, work: (client: pg.Client) => Promise<T>): Promise<T> {
  let client: pg.Client;
  try {
    // A lost connection also fails the running query, which reports it.
    client = new pg.Client(config).on('error', () => {});
    await client.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database at DATABASE_URL cannot be reached: ${message || code}`, { cause: error });
  }
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

const server = (connectionString: string): Postgres => ({
  embedded: false,
  config: { connectionString, application_name: 'oddsbox', connectionTimeoutMillis: 3000, keepAlive: true },
  close: async () => {},
});
