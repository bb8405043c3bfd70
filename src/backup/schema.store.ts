import type pg from 'pg';
import { listAppliedMigrations, listCreatedNames } from '../platform/database/migrations.store.js';

export interface Table {
  name: string;
  /** Each column's type by its name. Generated columns are left out. */
  columns: Record<string, string>;
}

/** For the rest of the transaction, values have the same text whatever the server's settings, and nothing times out. */
export async function applyBackupSettings(client: pg.Client): Promise<void> {
  await client.query(`
    SET LOCAL extra_float_digits = 3; SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = iso_8601;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
}

const OUR_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';
const OUR_TABLES = `(SELECT oid FROM pg_class WHERE relnamespace = ${OUR_SCHEMA} AND relkind = 'r' AND relname = ANY ($1))`;

/** Runs a query of PostgreSQL's system tables, in which `$1` is the names that Oddsbox's migrations made. */
async function querySystemTables<Row extends object>(client: pg.Client, sql: string): Promise<Row[]> {
  return (await client.query<Row>(sql, [listCreatedNames(await listAppliedMigrations(client))])).rows;
}

export const listTables = (client: pg.Client): Promise<Table[]> =>
  querySystemTables(
    client,
    `SELECT relname AS name, json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE attrelid IN ${OUR_TABLES} AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );

/** The sequences that were made by name or for a column. One that has not been used has no value. */
export const listSequences = (client: pg.Client): Promise<{ name: string; value: string | null }[]> =>
  querySystemTables(
    client,
    `SELECT relname AS name, pg_sequence_last_value(oid)::text AS value FROM pg_class
     WHERE relnamespace = ${OUR_SCHEMA} AND relkind = 'S'
       AND (relname = ANY ($1) OR oid IN (SELECT objid FROM pg_depend WHERE refobjid IN ${OUR_TABLES}))`,
  );

/** The latest migration's row has a random id, so a new, restored or upgraded database has another. */
export async function identifyDatabase(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ id: string }>(
    'SELECT id FROM _prisma_migrations ORDER BY migration_name DESC, id LIMIT 1',
  );
  return rows[0]!.id;
}

/** Runs work with no foreign keys or triggers, so that rows may come in any order. The keys are checked afterwards. */
export async function runWithoutConstraints(client: pg.Client, work: () => Promise<void>): Promise<void> {
  const rows = await querySystemTables<{ lift: string; restore: string }>(
    client,
    `SELECT oid, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS restore
     FROM pg_constraint WHERE conrelid IN ${OUR_TABLES} AND contype = 'f'
     UNION ALL
     SELECT oid, format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
     FROM pg_trigger WHERE tgrelid IN ${OUR_TABLES} AND NOT tgisinternal
     ORDER BY oid`,
  );
  for (const { lift } of rows) await client.query(lift);
  await work();
  for (const { restore } of rows) await client.query(restore);
}

export async function undoMigrations(client: pg.Client): Promise<void> {
  const rows = await querySystemTables<{ type: string; identity: string }>(
    client,
    `SELECT type, identity FROM pg_depend, pg_identify_object(classid, objid, 0)
     WHERE refclassid = 'pg_namespace'::regclass AND refobjid = ${OUR_SCHEMA}
       AND (parse_ident(identity, false))[2] = ANY ($1)`,
  );
  for (const { type, identity } of rows) await client.query(`DROP ${type} IF EXISTS ${identity} CASCADE`);
  await client.query('DROP TABLE _prisma_migrations');
}
