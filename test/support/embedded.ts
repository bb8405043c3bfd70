import { cpSync, existsSync } from 'node:fs';
import { scratchFolder, templateFolder } from './database.js';
import { startServer } from './server.js';

/** A folder with a migrated embedded database, even in a run on PostgreSQL. */
export async function embeddedFolder() {
  const DATA_DIR = scratchFolder();
  if (existsSync(templateFolder())) cpSync(templateFolder(), DATA_DIR, { recursive: true });
  else await (await startServer({ DATA_DIR })).stop();
  return DATA_DIR;
}
