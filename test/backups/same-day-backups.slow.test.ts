import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { client, ok, signUp } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { freshDatabase, scratchFolder } from '../support/database/database.js';
import { until } from '../support/server/instances.js';
import { playGame } from '../support/scenarios/play.js';
import { DAILY_BACKUPS, launch, startServer } from '../support/server/server.js';
import { shortenPauses } from '../support/server/short-waits.js';

const TODAY = 'oddsbox-2027-03-08.oddsbox';
const clock = fakeClock('2027-03-08T09:00Z');

const newSettings = () => ({ ...clock.settings, ...DAILY_BACKUPS, BACKUP_DIR: scratchFolder() });
const holds = (file: string, id: string) => existsSync(file) && gunzipSync(readFileSync(file)).includes(id);

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)("a lesson is in the day's backup after %s", async (signal) => {
  const settings = newSettings();
  const server = await startServer(settings);
  const player = await signUp(undefined, server);
  const finished = await playGame(player);
  server.child.kill(signal);
  expect(await server.exited).toBe(0);
  expect(readdirSync(settings.BACKUP_DIR)).toEqual([TODAY]);
  expect(holds(join(settings.BACKUP_DIR, TODAY), finished.id)).toBe(true);
  if (signal !== 'SIGTERM') return;

  const target = await freshDatabase();
  expect(await launch(target, ['import', join(settings.BACKUP_DIR, TODAY)]).exited).toBe(0);
  const restored = await startServer({ ...target, ...clock.settings });
  expect(await ok(client(player.token, restored).get(`/v1/sessions/${finished.id}`))).toEqual(finished);
});

test("the day's file is written again as work comes in, and after a kill", async () => {
  const [settings, short] = [newSettings(), shortenPauses(10_000, 600_000)];
  const file = join(settings.BACKUP_DIR, TODAY);
  const quick = { ...settings, ...short, NODE_OPTIONS: `${settings.NODE_OPTIONS} ${short.NODE_OPTIONS}` };
  // With the monotonic clock stopped, no backup seems to take long enough to need a rest after it.
  const server = await startServer({ ...quick, TEST_ENDLESS_MINUTE: 'true' });
  for (let count = 0; count < 2; count++) {
    const { id } = await signUp(undefined, server);
    await until(() => holds(file, id));
  }
  const last = await signUp(undefined, server);
  await server.kill();
  await startServer(server.settings);
  await until(() => holds(file, last.id));
  expect(readdirSync(settings.BACKUP_DIR).filter((name) => name.includes('earlier'))).toEqual([]);
});

test("a new database that takes a lost one's place does not overwrite its backup", async () => {
  const settings = newSettings();
  const ids = [];
  // Each folder is new, since copies of the tests' template would count as one database.
  for (let count = 0; count < 2; count++) {
    const server = await startServer({ ...settings, DATA_DIR: scratchFolder() });
    ids.push((await signUp(undefined, server)).id);
    await server.stop();
  }
  expect(holds(join(settings.BACKUP_DIR, 'oddsbox-2027-03-08.earlier-1.oddsbox'), ids[0]!)).toBe(true);
  expect(holds(join(settings.BACKUP_DIR, TODAY), ids[1]!)).toBe(true);
});

test('DAILY_BACKUPS=off writes none, and start-up says so', async () => {
  const settings = { ...newSettings(), DAILY_BACKUPS: 'off' };
  const server = await startServer(settings);
  await signUp(undefined, server);
  await server.stop();
  expect(readdirSync(settings.BACKUP_DIR)).toEqual([]);
  expect(server.output.stderr).toMatch(/Daily backups: +none, since DAILY_BACKUPS is off/);
});
