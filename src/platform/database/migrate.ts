import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type pg from 'pg';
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

/** Applies all missing migrations or none. */
export async function migrate(client: pg.Client): Promise<void> {
  await beginMigrating(client);
  await applyMigrations(client);
  await client.query('COMMIT');
}

/** Opens a transaction that no other Oddsbox can migrate beside. */
export async function beginMigrating(client: pg.Client): Promise<void> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
}

export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const ledger = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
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
  await client.query(LEDGER);
  const applied = await appliedMigrations(client);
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
