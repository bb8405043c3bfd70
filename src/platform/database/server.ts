import pg from 'pg';
import { withClient, type Postgres } from './connections.js';
import { readServerDetails } from './connections.store.js';
import { listMigrationNames } from './migrate.js';
import { hasLedger, listAppliedMigrations } from './migrations.store.js';
import { findWayToConnect, listWaysToConnect, parseUrlQuery } from './tls.js';

const OLDEST_VERSION = 15;

/** Finds out how to use a PostgreSQL server, however it was set up. */
export async function openServer(url: string): Promise<Postgres> {
  const { config, chooseTlsAgain } = await reachServer(url);
  return withClient({ config }, async (client) => {
    const { majorVersion, processId, defaultSchema } = await readServerDetails(client);
    if (majorVersion < OLDEST_VERSION)
      throw new Error(`PostgreSQL ${majorVersion} is too old: ${OLDEST_VERSION} or later is needed`);
    const schema = parseUrlQuery(url).get('schema') || (defaultSchema ?? 'public');
    const server = { schema, config, chooseTlsAgain, close: async () => {} };
    // A pooler greets each client with a process id of its own making, which is not the server's.
    const isPooler = processId !== Reflect.get(client, 'processID');
    if (isPooler && schema !== defaultSchema)
      throw new Error(`A pooler cannot pass ?schema= on. Create that schema, and run: ${describeSchemaChange(schema)}`);
    if (defaultSchema && schema !== defaultSchema) await checkNoDataIsHidden(client, schema, defaultSchema);
    return { ...server, kind: isPooler ? 'pooler' : 'server' };
  });
}

const describeSchemaChange = (schema: string): string =>
  `ALTER ROLE CURRENT_USER SET search_path = ${pg.escapeIdentifier(schema)}`;

/** Gives the way to connect now and, where `sslmode` leaves a choice, a function that updates it in place. */
async function reachServer(url: string): Promise<Pick<Postgres, 'config' | 'chooseTlsAgain'>> {
  try {
    const ways = listWaysToConnect(url);
    const config = { ...(await findWayToConnect(ways)) };
    const chooseTlsAgain = async (): Promise<void> => {
      config.ssl = (await findWayToConnect(ways)).ssl;
    };
    return ways.length > 1 ? { config, chooseTlsAgain } : { config };
  } catch (error) {
    throw new Error(`The database at DATABASE_URL cannot be reached: ${(error as Error).message}`, { cause: error });
  }
}

/** Starting afresh in an empty schema, beside one that has Oddsbox's data, would look as if every class had been lost. */
async function checkNoDataIsHidden(client: pg.Client, schema: string, defaultSchema: string): Promise<void> {
  if (await hasLedger(client, schema)) return;
  const applied = await listAppliedMigrations(client);
  if (!listMigrationNames().some((name) => applied.includes(name))) return;
  throw new Error(
    `Oddsbox has data in the schema ${defaultSchema}, and none in ${schema}, which DATABASE_URL names. ` +
      'To use that data, remove ?schema= from DATABASE_URL. To start a separate Oddsbox, connect as a role of its own, ' +
      `after running as that role: ${describeSchemaChange(schema)}`,
  );
}
