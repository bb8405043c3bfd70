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

export const migrationSql = (name: string): string => readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8');

/** Applies all missing migrations or none. */
export async function migrate(client: pg.Client): Promise<void> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${LEDGER}`);
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  const known = migrationNames();
  const newer = rows.find(({ name }) => !known.includes(name));
  if (newer)
    throw new Error(`The database was migrated by a newer Oddsbox (${newer.name}). Upgrade this one to use it`);

  for (const name of known.filter((name) => !rows.some((row) => row.name === name))) {
    const sql = migrationSql(name);
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
  await client.query('COMMIT');
}
