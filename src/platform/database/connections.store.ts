import pg from 'pg';

/** PgBouncer carries these two settings from one transaction to the next, and no others that matter here. */
const TIMES = "SET DateStyle = 'ISO, MDY'; SET TimeZone = UTC";
/** At the usual `random_page_cost`, a prepared statement scans a small table, and keeps that plan as the table grows. */
const DEFAULTS = `
  SET random_page_cost = 1.1;
  SET extra_float_digits = 1; SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

export interface ConnectionTarget {
  /** The embedded database takes one connection at a time. Behind a pooler, no setting outlasts its transaction. */
  kind: 'embedded' | 'server' | 'pooler';
  /** Where Oddsbox's tables are. */
  schema: string;
}

/** Gives a new connection the settings that Oddsbox relies on, whatever the server's own defaults are. */
export async function prepareConnection(
  client: pg.ClientBase,
  { kind, schema }: ConnectionTarget,
  lockTimeoutMs?: number,
): Promise<void> {
  if (kind === 'pooler') await client.query(TIMES);
  if (kind !== 'server') return;
  const lockTimeout = lockTimeoutMs ? `SET lock_timeout = ${lockTimeoutMs}` : '';
  await client.query(`${TIMES}; ${DEFAULTS}; SET search_path = ${pg.escapeIdentifier(schema)}; ${lockTimeout}`);
}

export interface ServerDetails {
  majorVersion: number;
  processId: number;
  /** The first schema of the role's `search_path` that exists. */
  defaultSchema: string | null;
}

export async function readServerDetails(client: pg.Client): Promise<ServerDetails> {
  const { rows } = await client.query<ServerDetails>(`
    SELECT current_setting('server_version_num')::int / 10000 AS "majorVersion", pg_backend_pid() AS "processId",
      current_schema() AS "defaultSchema"`);
  return rows[0]!;
}

export async function readEncoding(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  return rows[0]!.server_encoding;
}
