import pg from 'pg';
import type { Batch } from './file.js';
import type { Table } from './schema.store.js';

const quoteNames = (...names: string[]): string => names.map(pg.escapeIdentifier).join(', ');
const quoteTables = (tables: Table[]): string => quoteNames(...tables.map(({ name }) => name));

export async function hasAnyRow(client: pg.Client, tables: Table[]): Promise<boolean> {
  const everyRow = tables.map(({ name }) => `SELECT FROM ${quoteNames(name)}`).join(' UNION ALL ');
  return Boolean((await client.query(`${everyRow} LIMIT 1`)).rowCount);
}

export async function emptyTables(client: pg.Client, tables: Table[]): Promise<void> {
  for (const table of tables) await client.query(`DELETE FROM ${quoteNames(table.name)}`);
}

export async function lockTables(client: pg.Client, tables: Table[]): Promise<void> {
  await client.query(`LOCK ${quoteTables(tables)}`);
}

export async function insertBatch(client: pg.Client, { table, columns, rows }: Batch, into: Table): Promise<void> {
  const types = new Map(Object.entries(into.columns));
  const values = columns.map((column, index) => {
    if (!types.has(column)) throw new Error(`The file has ${table}.${column}, which no migration of Oddsbox makes`);
    return `(texts ->> ${index})::${types.get(column)}`;
  });
  await client.query(
    `INSERT INTO ${quoteNames(table)} (${quoteNames(...columns)}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join()} FROM jsonb_array_elements($1) AS texts`,
    [JSON.stringify(rows)],
  );
}

export async function setSequence(client: pg.Client, name: string, value: string): Promise<void> {
  await client.query('SELECT setval($1, $2)', [quoteNames(name), value]);
}

export async function commitImport(client: pg.Client, tables: Table[]): Promise<void> {
  await client.query(`ANALYZE ${quoteTables(tables)}; COMMIT`);
  // A table's first vacuum reads every row, so it is done now, while no game is waiting.
  await client.query(`VACUUM ${quoteTables(tables)}`);
}
