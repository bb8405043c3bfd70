import type pg from 'pg';
import { applyMigrations, beginMigration, refuseNewerMigrations } from '../platform/database/migrate.js';
import { listAppliedMigrations } from '../platform/database/migrations.store.js';
import { withDatabase } from '../platform/database/postgres.js';
import type { Settings } from '../platform/settings.js';
import { FORMAT, readLines } from './file.js';
import { commitImport, emptyTables, hasAnyRow, insertBatch, lockTables, setSequence } from './import.store.js';
import { formatRowCount, Progress } from './progress.js';
import {
  applyBackupSettings,
  listSequences,
  listTables,
  runWithoutConstraints,
  type Table,
  undoMigrations,
} from './schema.store.js';

/**
 * The first visitor to read the daily challenge, or the public keys, causes a row to be stored. In a database that has
 * no player or learning platform, nothing depends on those rows.
 */
const isFilledByVisitors = ({ name }: Table): boolean => ['daily_challenges', 'lti_keys'].includes(name);

/** One transaction takes the database to the file's migrations, loads the rows and applies any later migrations. */
export async function importDatabase(file: string, settings: Settings): Promise<void> {
  const { migrations, rows } = await checkFile(file);
  await withDatabase(settings, async (client, schema) => {
    await beginMigration(client, schema);
    await applyBackupSettings(client);
    const applied = await listAppliedMigrations(client);
    refuseNewerMigrations(applied, 'The database was migrated');
    await claimEmptyDatabase(client);
    if (applied.some((name) => !migrations.includes(name))) await undoMigrations(client);
    await applyMigrations(client, migrations);
    await runWithoutConstraints(client, () => loadRows(client, file, new Progress(rows)));
    await applyMigrations(client);
    await commitImport(client, await listTables(client));
  });
  console.error(`Imported ${formatRowCount(rows)} from ${file}.`);
}

/** Reads the whole file before the database is opened, or made. */
async function checkFile(file: string): Promise<{ migrations: string[]; rows: number }> {
  const found = { migrations: [] as string[], rows: 0 };
  for await (const line of readLines(file)) {
    if ('end' in line) found.rows = line.end.rows;
    if (!('oddsbox' in line)) continue;
    if (line.oddsbox > FORMAT) refuseNewerMigrations([`format ${line.oddsbox}`], `${file} was made`);
    refuseNewerMigrations(line.migrations, `${file} was made`);
    found.migrations = line.migrations;
  }
  return found;
}

/** Throws if the database holds anyone's data. Otherwise it keeps others from writing, and deletes visitors' rows. */
async function claimEmptyDatabase(client: pg.Client): Promise<void> {
  const tables = await listTables(client);
  if (!tables.length) return;

  const dataTables = tables.filter((table) => !isFilledByVisitors(table));
  const refuseData = async (): Promise<void> => {
    if (await hasAnyRow(client, dataTables))
      throw new Error('The database already has data. Import into a new DATA_DIR, or an empty database');
  };
  // Asked before the lock too, so that an import aimed at a busy database does not hold up its games.
  await refuseData();
  await lockTables(client, tables);
  await refuseData();
  await emptyTables(client, tables.filter(isFilledByVisitors));
}

async function loadRows(client: pg.Client, file: string, progress: Progress): Promise<void> {
  const [tables, sequences] = [await listTables(client), await listSequences(client)];
  // Only tables that the file's migrations make are loaded. The operator is told of any others.
  const unknownTables = new Set<string>();
  for await (const line of readLines(file)) {
    if ('rows' in line) {
      const table = tables.find(({ name }) => name === line.table);
      if (table) await insertBatch(client, line, table);
      else unknownTables.add(line.table);
      progress.add(line.table, line.rows.length);
    } else if ('end' in line) {
      for (const { name, value } of line.end.sequences)
        if (sequences.some((own) => own.name === name)) await setSequence(client, name, value);
    }
  }
  if (unknownTables.size) console.error(`Left out tables that are not Oddsbox's: ${[...unknownTables].join(', ')}.`);
}
