import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

/** The PostgreSQL server to test on. Without one, the tests use the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

/** An empty folder that is removed when the run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.TEST_FOLDER!, 'x'));

/** A migrated embedded database to copy, since making a new one takes seconds. */
export const templateFolder = () => join(process.env.TEST_FOLDER!, 'template');

const prefix = () => `oddsbox_test_${process.env.TEST_RUN}_`;

export async function query(connectionString: string, sql: string, values: unknown[] = []) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

function settingsFor(name: string) {
  const url = new URL(postgresUrl!);
  url.pathname = prefix() + name;
  // A busy machine can take longer than the usual three seconds to give a connection.
  url.searchParams.set('connectionTimeoutMillis', '60000');
  return { DATABASE_URL: url.href };
}

/** The settings of the database that every fresh one is a copy of. Starting a server on it migrates it. */
export async function newTemplate() {
  if (!postgresUrl) return { DATA_DIR: templateFolder() };
  await query(postgresUrl, `CREATE DATABASE ${prefix()}template`);
  return settingsFor('template');
}

/** The settings that give a server a database with nobody in it. */
export async function freshDatabase(): Promise<Record<string, string>> {
  if (!postgresUrl) {
    const folder = scratchFolder();
    cpSync(templateFolder(), folder, { recursive: true });
    return { DATA_DIR: folder };
  }
  const name = randomUUID().slice(0, 8);
  await query(postgresUrl, `CREATE DATABASE ${prefix()}${name} TEMPLATE ${prefix()}template`);
  return settingsFor(name);
}

export async function dropDatabases() {
  if (!postgresUrl) return;
  const ours = await query(postgresUrl, 'SELECT datname FROM pg_database WHERE starts_with(datname, $1)', [prefix()]);
  for (const { datname } of ours) await query(postgresUrl, `DROP DATABASE ${datname} WITH (FORCE)`);
}
