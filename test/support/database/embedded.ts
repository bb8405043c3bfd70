import { cpSync, existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { scratchFolder, templateFolder } from './database.js';
import { startServer } from '../server/server.js';

/** A folder with a migrated embedded database, even in a run on PostgreSQL. */
export async function embeddedFolder() {
  if (!existsSync(templateFolder())) {
    const draft = scratchFolder();
    await (await startServer({ DATA_DIR: draft })).stop();
    await rename(draft, templateFolder()).catch((error) => {
      // Another file's tests may have made it meanwhile.
      if (!existsSync(templateFolder())) throw error;
    });
  }
  const DATA_DIR = scratchFolder();
  cpSync(templateFolder(), DATA_DIR, { recursive: true });
  return DATA_DIR;
}
