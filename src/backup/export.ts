import { existsSync } from 'node:fs';
import type pg from 'pg';
import { databaseFolder } from '../platform/database/embedded/embedded.js';
import { appliedMigrations, refuseNewer } from '../platform/database/migrate.js';
import { withDatabase } from '../platform/database/postgres.js';
import type { Settings } from '../platform/settings.js';
import { checkNewFile, FORMAT, writeLines, type Batch, type Line } from './file.js';
import { inWords, Progress } from './progress.js';
import { identifyDatabase, namesOf, PLAIN_SETTINGS, quoted, sequencesOf, tablesOf, type Table } from './schema.js';

const BATCH_ROWS = 500;

/** Never migrates, so that a backup made before an upgrade leaves the way back open. */
export async function exportTo(file: string, settings: Settings): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = settings;
  const nothing = new Error(`There is no Oddsbox database to export at ${DATABASE_URL ? 'DATABASE_URL' : DATA_DIR}`);
  checkNewFile(file);
  if (!DATABASE_URL && !existsSync(databaseFolder(DATA_DIR))) throw nothing;

  const progress = new Progress();
  await withDatabase(settings, async (client) => {
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_SETTINGS}`);
    const migrations = await appliedMigrations(client);
    if (!migrations.length) throw nothing;
    refuseNewer(migrations, 'The database was migrated');
    await writeLines(file, linesOf(client, migrations, progress));
  });
  console.error(`Exported ${inWords(progress.rows)} to ${file}.`);
}

async function* linesOf(client: pg.Client, migrations: string[], progress: Progress): AsyncGenerator<Line> {
  yield { oddsbox: FORMAT, migrations, source: await identifyDatabase(client) };
  const tables = await tablesOf(client);
  // A migration that rewrote a table meanwhile would make it look empty to this snapshot.
  await client.query(`LOCK ${namesOf(tables)} IN ACCESS SHARE MODE`);
  for (const table of tables)
    for await (const batch of batchesOf(client, table)) {
      progress.add(table.name, batch.rows.length);
      yield batch;
    }
  const sequences = (await sequencesOf(client)).flatMap(({ name, value }) => (value ? { name, value } : []));
  yield { end: { rows: progress.rows, sequences } };
}

async function* batchesOf(client: pg.Client, table: Table): AsyncGenerator<Batch> {
  const columns = Object.keys(table.columns);
  const texts = columns.map((column) => `${quoted(column)}::text`);
  await client.query(`DECLARE batches NO SCROLL CURSOR FOR SELECT ${texts.join()} FROM ${quoted(table.name)}`);
  for (;;) {
    const { rows } = await client.query<(string | null)[]>({ text: `FETCH ${BATCH_ROWS} batches`, rowMode: 'array' });
    if (!rows.length) break;
    yield { table: table.name, columns, rows };
  }
  await client.query('CLOSE batches');
}
