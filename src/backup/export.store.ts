import pg from 'pg';
import type { Batch } from './file.js';
import { applyBackupSettings, type Table } from './schema.store.js';

const BATCH_ROWS = 500;

/** From here on, the connection sees the database as it was at one moment. */
export async function beginSnapshot(client: pg.Client): Promise<void> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  await applyBackupSettings(client);
}

/** Games go on, but migrations wait. One that rewrote a table would make it look empty to the snapshot. */
export async function blockMigrations(client: pg.Client, tables: Table[]): Promise<void> {
  await client.query(`LOCK ${tables.map(({ name }) => pg.escapeIdentifier(name)).join()} IN ACCESS SHARE MODE`);
}

export async function* readBatches(client: pg.Client, table: Table): AsyncGenerator<Batch> {
  const columns = Object.keys(table.columns);
  const texts = columns.map((column) => `${pg.escapeIdentifier(column)}::text`);
  await client.query(
    `DECLARE batches NO SCROLL CURSOR FOR SELECT ${texts.join()} FROM ${pg.escapeIdentifier(table.name)}`,
  );
  for (;;) {
    const { rows } = await client.query<(string | null)[]>({ text: `FETCH ${BATCH_ROWS} batches`, rowMode: 'array' });
    if (!rows.length) break;
    yield { table: table.name, columns, rows };
  }
  await client.query('CLOSE batches');
}
