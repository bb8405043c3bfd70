import { existsSync } from 'node:fs';
import type pg from 'pg';
import { locateDatabaseFolder } from '../platform/database/embedded/embedded.js';
import { refuseNewerMigrations } from '../platform/database/migrate.js';
import { listAppliedMigrations } from '../platform/database/migrations.store.js';
import { withDatabase } from '../platform/database/postgres.js';
import type { Settings } from '../platform/settings.js';
import { beginSnapshot, blockMigrations, readBatches } from './export.store.js';
import { checkNewFile, FORMAT, writeLines, type Line } from './file.js';
import { formatRowCount, Progress } from './progress.js';
import { identifyDatabase, listSequences, listTables } from './schema.store.js';

/** Never migrates, so that the version which wrote the database can still open both it and the backup. */
export async function exportDatabase(file: string, settings: Settings): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = settings;
  const nothing = new Error(`There is no Oddsbox database to export at ${DATABASE_URL ? 'DATABASE_URL' : DATA_DIR}`);
  checkNewFile(file);
  if (!DATABASE_URL && !existsSync(locateDatabaseFolder(DATA_DIR))) throw nothing;

  const progress = new Progress();
  await withDatabase(settings, async (client) => {
    await beginSnapshot(client);
    const migrations = await listAppliedMigrations(client);
    if (!migrations.length) throw nothing;
    refuseNewerMigrations(migrations, 'The database was migrated');
    await writeLines(file, generateLines(client, migrations, progress));
  });
  console.error(`Exported ${formatRowCount(progress.rows)} to ${file}.`);
}

async function* generateLines(client: pg.Client, migrations: string[], progress: Progress): AsyncGenerator<Line> {
  yield { oddsbox: FORMAT, migrations, source: await identifyDatabase(client) };
  const tables = await listTables(client);
  await blockMigrations(client, tables);
  for (const table of tables)
    for await (const batch of readBatches(client, table)) {
      progress.add(table.name, batch.rows.length);
      yield batch;
    }
  const sequences = (await listSequences(client)).flatMap(({ name, value }) => (value ? { name, value } : []));
  yield { end: { rows: progress.rows, sequences } };
}
