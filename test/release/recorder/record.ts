// Makes a release's fixtures from its built checkout: npx jiti test/release/recorder/record.ts FOLDER
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { fakeClock } from '../../support/server/clock.js';
import { scratchFolder } from '../../support/database/database.js';
import { killServers, launch, startServer } from '../../support/server/server.js';
import { ask, type Exchange } from '../exchange.js';
import { filesOf, migrationsOf, readJson } from '../releases.js';
import { surfaceOf } from '../surface.js';
import { askEverything } from './questions.js';
import { fillSchool } from './school.js';

const root = resolve(process.argv[2] ?? assert.fail("Name the folder of the release's built checkout"));
const main = join(root, 'dist/main.js');
const files = filesOf(readJson(join(root, 'package.json')).version);
const writeJson = (file: string, value: unknown) => writeFileSync(file, `${JSON.stringify(value, null, 1)}\n`);

/** The window spans the near-identical template databases of a PostgreSQL folder. */
function pack(folder: string) {
  const tar = execFileSync('tar', ['-c', '--exclude=./backups', '-C', folder, '.'], { maxBuffer: Infinity });
  return brotliCompressSync(tar, {
    params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 },
  });
}

// Throws if the release has been recorded, since its fixtures must never change.
mkdirSync(dirname(files.release));
const scratch = (process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'oddsbox-')));
try {
  const clock = fakeClock('2026-11-16T09:00:00Z');
  // The learning platform runs in this process, and must keep the same time as the server.
  process.env.TEST_CLOCK_FILE = clock.settings.TEST_CLOCK_FILE;
  await import(new URL('../../support/server/clock-preload.js', import.meta.url).href);
  const settings = { ...clock.settings, DATA_DIR: scratchFolder(), LOG_LEVEL: 'error' };
  const school = await fillSchool(
    () => startServer({ ...settings, WEBHOOK_ALLOW_PRIVATE: 'true' }, [], main),
    clock.set,
  );
  writeFileSync(files.folder, pack(settings.DATA_DIR));
  assert.equal(await launch(settings, ['export', files.backup], main).exited, 0);

  const { url } = await startServer(settings, [], main);
  const { path, teacher } = school.lessons;
  writeJson(files.unit, (await ask(url, { method: 'GET', path: `${path}/unit`, token: teacher.token })).body);
  writeJson(files.platform, school.lti.kept);
  const exchanges: Exchange[] = [];
  await askEverything(school, async (topic, question, fresh = []) => {
    const answer = await ask(url, question);
    const kept = JSON.parse(JSON.stringify(answer, (key, value) => (fresh.includes(key) ? undefined : value)));
    exchanges.push({ number: exchanges.length + 1, topic, question, answer: kept });
    return answer;
  });
  writeFileSync(files.answers, exchanges.map((exchange) => `${JSON.stringify(exchange)}\n`).join(''));
  writeJson(files.corrections, []);
  writeJson(files.openapi, (await ask(url, { method: 'GET', path: '/openapi.json' })).body);
  writeJson(files.release, { now: school.now, migrations: migrationsOf(root), surface: await surfaceOf(root) });
} finally {
  await killServers();
  rmSync(scratch, { recursive: true });
}
