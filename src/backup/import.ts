import type pg from 'pg';
import { appliedMigrations, applyMigrations, beginMigrating, refuseNewer } from '../platform/database/migrate.js';
import { withDatabase } from '../platform/database/postgres.js';
import type { Settings } from '../platform/settings.js';
import { FORMAT, readLines, type Batch } from './file.js';
import { inWords, Progress } from './progress.js';
import {
  namesOf,
  PLAIN_SETTINGS,
  quoted,
  sequencesOf,
  tablesOf,
  unconstrained,
  undoMigrations,
  type Table,
} from './schema.js';

/** One transaction takes the database to the file's migrations, loads the rows and applies any later migrations. */
export async function importFrom(file: string, settings: Settings): Promise<void> {
  const { migrations, rows } = await check(file);
  await withDatabase(settings, async (client, schema) => {
    await beginMigrating(client, schema);
    await client.query(PLAIN_SETTINGS);
    const applied = await appliedMigrations(client);
    refuseNewer(applied, 'The database was migrated');
    await claimEmpty(client);
    if (applied.some((name) => !migrations.includes(name))) await undoMigrations(client);
    await applyMigrations(client, migrations);
    await unconstrained(client, () => load(client, file, new Progress(rows)));
    await applyMigrations(client);
    const tables = namesOf(await tablesOf(client));
    await client.query(`ANALYZE ${tables}; COMMIT`);
    // A first vacuum reads every row, and no game is waiting yet.
    await client.query(`VACUUM ${tables}`);
  });
  console.error(`Imported ${inWords(rows)} from ${file}.`);
}

/** Reads the whole file before the database is opened, or made. */
async function check(file: string): Promise<{ migrations: string[]; rows: number }> {
  const found = { migrations: [] as string[], rows: 0 };
  for await (const line of readLines(file)) {
    if ('end' in line) found.rows = line.end.rows;
    if (!('oddsbox' in line)) continue;
    if (line.oddsbox > FORMAT) refuseNewer([`format ${line.oddsbox}`], `${file} was made`);
    refuseNewer(line.migrations, `${file} was made`);
    found.migrations = line.migrations;
  }
  return found;
}

/** Keeps others from writing, and throws if any table has a row. */
async function claimEmpty(client: pg.Client): Promise<void> {
  const tables = await tablesOf(client);
  if (!tables.length) return;

  const everyRow = tables.map(({ name }) => `SELECT FROM ${quoted(name)}`).join(' UNION ALL ');
  const refuseData = async (): Promise<void> => {
    if ((await client.query(`${everyRow} LIMIT 1`)).rowCount)
      throw new Error('The database already has data. Import into a new DATA_DIR, or an empty database');
  };
  // Asked before the lock too, so that an import aimed at a busy database does not hold up its games.
  await refuseData();
  await client.query(`LOCK ${namesOf(tables)}`);
  await refuseData();
}

async function load(client: pg.Client, file: string, progress: Progress): Promise<void> {
  const [tables, sequences] = [await tablesOf(client), await sequencesOf(client)];
  // The first release also exported whatever else was in its schema.
  const strangers = new Set<string>();
  for await (const line of readLines(file)) {
    if ('rows' in line) {
      const table = tables.find(({ name }) => name === line.table);
      if (table) await insert(client, line, table);
      else strangers.add(line.table);
      progress.add(line.table, line.rows.length);
    } else if ('end' in line) {
      for (const { name, value } of line.end.sequences)
        if (sequences.some((own) => own.name === name))
          await client.query('SELECT setval($1, $2)', [quoted(name), value]);
    }
  }
  if (strangers.size) console.error(`Left out tables that are not Oddsbox's: ${[...strangers].join(', ')}.`);
}

async function insert(client: pg.Client, { table, columns, rows }: Batch, into: Table): Promise<void> {
  const types = new Map(Object.entries(into.columns));
  const values = columns.map((column, index) => {
    if (!types.has(column)) throw new Error(`The file has ${table}.${column}, which no migration of Oddsbox makes`);
    return `(texts ->> ${index})::${types.get(column)}`;
  });
  await client.query(
    `INSERT INTO ${quoted(table)} (${quoted(...columns)}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join()} FROM jsonb_array_elements($1) AS texts`,
    [JSON.stringify(rows)],
  );
}
