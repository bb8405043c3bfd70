import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { packageRoot } from '../package.js';

const FOLDER = new URL('prisma/migrations/', packageRoot);

/** The lock and the ledger are Prisma's own, so that `prisma migrate` works on the same database. */
const PRISMA_LOCK = 72707369;
const LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export const migrationNames = (): string[] =>
  readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

const migrationSql = (name: string): string => readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8');

/** The names of the tables, types and so on that these migrations create. Whatever else is in the schema is not ours. */
export const namesMadeBy = (migrations: string[]): string[] =>
  migrations.flatMap((name) =>
    Array.from(
      migrationSql(name).matchAll(/^\s*CREATE (?:TABLE|VIEW|SEQUENCE|FUNCTION|TYPE) (\w+)/gm),
      ([, it]) => it!,
    ),
  );

/** Applies all missing migrations or none. */
export async function migrate(client: pg.Client, schema: string): Promise<void> {
  await beginMigrating(client, schema);
  await applyMigrations(client);
  await client.query('COMMIT');
}

/** Opens a transaction that no other Oddsbox can migrate beside. */
export async function beginMigrating(client: pg.Client, schema: string): Promise<void> {
  await client.query(`
    BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0;
    SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
  const found = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
  if (!found.rowCount) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await checkEncoding(client);
}

/** A database that is already in use opens all the same, with a warning. */
async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]!.server_encoding;
  if (encoding === 'UTF8') return;
  const advice =
    `The database's encoding is ${encoding}, which cannot hold every name. Make one in UTF-8, with: ` +
    "CREATE DATABASE oddsbox ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0";
  if (!(await appliedMigrations(client)).length) throw new Error(advice);
  console.error(`${advice}, and move to it with oddsbox export and import.`);
}

/** The first release had one migration, and any later one applies several at one moment to a new database. */
export async function wasFirstRelease(client: pg.Client): Promise<boolean> {
  const [first] = migrationNames();
  if (!(await appliedMigrations(client)).includes(first!)) return false;
  const { rowCount } = await client.query(
    `SELECT FROM _prisma_migrations
     WHERE finished_at = (SELECT max(finished_at) FROM _prisma_migrations WHERE migration_name = $1)`,
    [first],
  );
  return rowCount === 1;
}

export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const ledger = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_prisma_migrations'",
  );
  if (!ledger.rowCount) return [];
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  return rows.map(({ name }) => name).sort();
}

/** Throws if a migration is unknown here. `what` begins the sentence. */
export function refuseNewer(migrations: string[], what: string): void {
  const known = migrationNames();
  const newer = migrations.find((name) => !known.includes(name));
  if (newer) throw new Error(`${what} by a newer Oddsbox (${newer}). Upgrade this one to use it`);
}

/** Applies those of the wanted migrations that are missing, in the caller's transaction. */
export async function applyMigrations(client: pg.Client, wanted = migrationNames()): Promise<void> {
  const applied = await appliedMigrations(client);
  if (!applied.length) await client.query(LEDGER);
  refuseNewer(applied, 'The database was migrated');

  for (const name of wanted.filter((name) => !applied.includes(name))) {
    const sql = migrationSql(name);
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
}
