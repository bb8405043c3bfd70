import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { query } from './database.js';
import type { Settings } from '../server/server.js';

/** Runs a statement on a server's database. The server of an embedded one must have stopped. */
export async function runSql({ DATABASE_URL, DATA_DIR }: Settings, sql: string) {
  if (DATABASE_URL) return query(DATABASE_URL, sql);
  const pglite = await PGlite.create(join(DATA_DIR!, 'postgres'));
  try {
    return (await pglite.query(sql)).rows;
  } finally {
    await pglite.close();
  }
}
