import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect } from '@jest/globals';
import { freshDatabase, scratchFolder } from '../support/database/database.js';
import { startPlatform } from '../support/lti/platform.js';
import { launch, type Settings } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';
import { readJson, type filesOf } from './releases.js';

type Files = ReturnType<typeof filesOf>;

/** Gives the settings of a new database that holds the release's backup. */
export async function importBackup(files: Files, settings: Settings) {
  const database = await freshDatabase();
  const { exited, output } = launch({ ...database, ...settings }, ['import', files.backup]);
  expect({ code: await exited, ...output }).toMatchObject({ code: 0 });
  return database;
}

/** Gives the settings of a copy of the release's data folder. */
export function unpackFolder(files: Files) {
  const DATA_DIR = scratchFolder();
  execFileSync('tar', ['-xf', '-', '-C', DATA_DIR], { input: brotliDecompressSync(readFileSync(files.folder)) });
  return { DATA_DIR };
}

/**
 * Starts the learning platform again as the release left it, if it had one. Its old port may now be another program's,
 * so the stored addresses are changed to the new one.
 */
export async function restorePlatform(files: Files, database: Settings) {
  if (!existsSync(files.platform)) return undefined;
  const { url, clientId, course, scores } = readJson(files.platform);
  const platform = await startPlatform();
  platform.settings.clientId = clientId;
  platform.courses.push(course);
  platform.services.scores.push(...scores);
  const [oldHost, newHost] = [url, platform.url].map((address) => `'${new URL(address).host}'`);
  const move = (...columns: string[]) => columns.map((name) => `${name} = replace(${name}, ${oldHost}, ${newHost})`);
  await runSql(
    database,
    `WITH links AS (UPDATE lti_links SET ${move('line_item_url')}), courses AS (UPDATE lti_courses SET ${move('roster_url')})
     UPDATE lti_platforms SET ${move('issuer', 'auth_url', 'token_url', 'keys_url')}, trusted_hosts = ARRAY[${newHost}]`,
  );
  return platform;
}
