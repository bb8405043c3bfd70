import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { client, ok, signUp } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { freshDatabase, scratchFolder } from '../support/database/database.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { until } from '../support/server/instances.js';
import { begin, GOLF, ROLL } from '../support/scenarios/play.js';
import { eventsOf } from '../support/scenarios/recount.js';
import { DAILY_BACKUPS, launch, startServer } from '../support/server/server.js';

const dated = (...days: string[]) => days.map((day) => `oddsbox-${day}.oddsbox`);
const LAST_WEEK = dated(...[1, 2, 3, 4, 5, 6, 7].map((day) => `2027-03-0${day}`));

function fill(folder: string, names: string[]) {
  mkdirSync(folder, { recursive: true });
  for (const name of names) writeFileSync(join(folder, name), '');
  return folder;
}

test.concurrent("the day's backup is written while a game goes on, holds one moment, and joins six older", async () => {
  const DATA_DIR = await embeddedFolder();
  const strays = [...dated('2030-01-01'), 'oddsbox-2027-03-07.oddsbox.99.partial'];
  const folder = fill(join(DATA_DIR, 'backups'), [...LAST_WEEK, ...strays, 'notes.txt']);
  const { settings } = fakeClock('2027-03-07T20:00Z');
  const server = await startServer({ DATA_DIR, TIME_ZONE: 'Pacific/Auckland', ...settings, ...DAILY_BACKUPS });
  const player = await signUp(undefined, server);
  const game = await begin(player, { ...GOLF, rules: { rounds: 200 } });
  await until(async () => (await game.move(ROLL)) && strays.every((name) => !existsSync(join(folder, name))));
  const [today] = dated('2027-03-08');
  expect(readdirSync(folder).sort()).toEqual(['notes.txt', ...LAST_WEEK.slice(1), today]);
  expect(readdirSync(DATA_DIR).sort()).toEqual(['backups', 'lock', 'postgres']);

  const target = await freshDatabase();
  expect(await launch(target, ['import', join(folder, today!)]).exited).toBe(0);
  const restored = client(player.token, await startServer({ ...target, ...settings }));
  const { version, id } = await ok(restored.get(game.path));
  expect(version).toBeGreaterThan(1);
  expect(await eventsOf(restored, id)).toEqual((await game.events()).slice(0, version));
});

test.concurrent('BACKUP_DIR moves them, and under a wrong clock none is deleted', async () => {
  const [BACKUP_DIR, clock] = [fill(scratchFolder(), LAST_WEEK), fakeClock('2027-03-08T09:00Z')];
  const first = await startServer(clock.settings);
  await signUp(undefined, first);
  await first.stop();
  clock.set('2030-03-08T09:00Z');
  const server = await startServer({ ...first.settings, ...DAILY_BACKUPS, BACKUP_DIR });
  await until(() => server.output.stdout.includes("Wrote the day's backup"));
  await server.stop();
  expect(readdirSync(BACKUP_DIR).sort()).toEqual([...LAST_WEEK, ...dated('2030-03-08')]);
  expect(server.output.stderr).toMatch(/Clock: +in doubt/);
});

test.concurrent('they go on after the last player is erased, so that the name leaves them too', async () => {
  const [BACKUP_DIR, { settings }] = [fill(scratchFolder(), LAST_WEEK), fakeClock('2027-03-08T09:00Z')];
  const first = await startServer(settings);
  const { token } = await signUp(undefined, first);
  await first.stop();
  const server = await startServer({ ...first.settings, ...DAILY_BACKUPS, BACKUP_DIR });
  await ok(client(token, server).delete('/v1/players/me'));
  await until(() => !existsSync(join(BACKUP_DIR, LAST_WEEK[0]!)));
  expect(readdirSync(BACKUP_DIR).sort()).toEqual([...LAST_WEEK.slice(1), ...dated('2027-03-08')]);
});

test.concurrent('start-up says so if their folder cannot be used', async () => {
  const { output } = await startServer({
    ...DAILY_BACKUPS,
    BACKUP_DIR: join(fill(scratchFolder(), ['a file']), 'a file/backups'),
  });
  expect(output.stderr).toMatch(/Daily backups: +NONE.*ENOTDIR/);
});
