import pg from 'pg';

export interface Table {
  name: string;
  /** Each column's type by its name. Generated columns are left out. */
  columns: Record<string, string>;
}

export const quoted = (...names: string[]): string => names.map(pg.escapeIdentifier).join(', ');

export const namesOf = (tables: Table[]): string => quoted(...tables.map(({ name }) => name));

/** Values are written and read the same way whatever the server's settings, and however long that takes. */
export const PLAIN_SETTINGS = `
  SET LOCAL extra_float_digits = 3; SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = iso_8601;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

const OURS = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

export async function tablesOf(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    SELECT relname AS name, json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = ${OURS} AND relkind = 'r' AND relname <> '_prisma_migrations'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  return rows;
}

/** Runs work with no foreign keys or triggers, so that rows may come in any order. The keys are checked afterwards. */
export async function unconstrained(client: pg.Client, work: () => Promise<void>): Promise<void> {
  const { rows } = await client.query<{ lift: string; restore: string }>(`
    SELECT oid, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS restore
    FROM pg_constraint WHERE connamespace = ${OURS} AND contype = 'f'
    UNION ALL
    SELECT t.oid, format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
      format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
    FROM pg_trigger t JOIN pg_class c ON c.oid = tgrelid WHERE relnamespace = ${OURS} AND NOT tgisinternal
    ORDER BY oid`);
  for (const { lift } of rows) await client.query(lift);
  await work();
  for (const { restore } of rows) await client.query(restore);
}

/** Undoes every migration. What belongs to an extension stays. */
export async function dropEverything(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ type: string; identity: string }>(`
    SELECT type, identity FROM pg_depend d, pg_identify_object(classid, objid, 0)
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = ${OURS}
      AND type IN ('table', 'view', 'sequence', 'function', 'type')
      AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = d.classid AND objid = d.objid AND deptype IN ('e', 'i'))`);
  for (const { type, identity } of rows) await client.query(`DROP ${type} IF EXISTS ${identity} CASCADE`);
}
