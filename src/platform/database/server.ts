import pg from 'pg';
import { withClient, type Postgres } from './connections.js';
import { wasFirstRelease } from './migrate.js';
import { findWayToConnect, listWaysToConnect, queryFieldsOf } from './tls.js';

const OLDEST_VERSION = 15;

/** PgBouncer carries these two from one transaction to the next, and no others that matter here. */
const TIMES = "SET DateStyle = 'ISO, MDY'; SET TimeZone = UTC";
/** At the usual `random_page_cost`, a prepared statement reads all of a small table, and goes on so as it grows. */
const DEFAULTS = `
  SET random_page_cost = 1.1;
  SET extra_float_digits = 1; SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/** Finds out how to use a PostgreSQL server, however it was set up. */
export async function openServer(url: string): Promise<Postgres> {
  const { config, chooseTlsAgain } = await reachServer(url);
  return withClient({ config }, async (client) => {
    const { rows } = await client.query<{ version: number; process: number; usual: string | null }>(`
      SELECT current_setting('server_version_num')::int / 10000 AS version, pg_backend_pid() AS process,
        current_schema() AS usual`);
    const { version, process, usual } = rows[0]!;
    if (version < OLDEST_VERSION)
      throw new Error(`PostgreSQL ${version} is too old: ${OLDEST_VERSION} or later is needed`);
    const schema = await schemaMeant(client, queryFieldsOf(url).get('schema'), usual);
    const path = `SET search_path = ${pg.escapeIdentifier(schema)}`;
    const server = { schema, config, chooseTlsAgain, close: async () => {} };
    // A pooler greets each client with a process id of its own making.
    if (process === Reflect.get(client, 'processID'))
      return { ...server, kind: 'server', setUp: [TIMES, DEFAULTS, path].join('; ') };
    if (schema !== usual)
      throw new Error(`A pooler cannot pass ?schema= on. Create that schema, and run: ALTER ROLE CURRENT_USER ${path}`);
    return { ...server, kind: 'pooler', setUp: TIMES };
  });
}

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

/** The first release passed over `?schema=`, so what it stored is in the role's usual schema, and stays there. */
async function schemaMeant(client: pg.Client, named: string | null, usual: string | null): Promise<string> {
  if (!named || named === usual || !usual) return named || (usual ?? 'public');
  const { rowCount } = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = '_prisma_migrations'",
    [named],
  );
  if (rowCount || !(await wasFirstRelease(client))) return named;
  console.error(`Oddsbox already has its data in the schema ${usual}, so ?schema= in DATABASE_URL is passed over.`);
  return usual;
}
