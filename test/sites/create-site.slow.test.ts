import { expect, test } from '@jest/globals';
import { client, ok } from '../support/api/client.js';
import { freshDatabase } from '../support/database/database.js';
import { launch, startServer, type Settings } from '../support/server/server.js';

async function createSite(settings: Settings, ...args: string[]) {
  const { exited, output } = launch({ ...settings, ADMIN_TOKEN: undefined }, ['create-site', ...args]);
  return { code: await exited, ...output };
}

test('create-site prints a key that works, with no admin token', async () => {
  const database = await freshDatabase();
  const options = ['--origin', 'https://Maths.example/', 'http://localhost:8080', '--time-zone', 'Asia/Tokyo'];
  const { code, stdout } = await createSite(database, 'Maths Club', ...options);
  const site = JSON.parse(stdout);
  const origins = ['https://maths.example', 'http://localhost:8080'];
  expect({ code, ...site }).toMatchObject({ code: 0, name: 'Maths Club', origins, timeZone: 'Asia/Tokyo' });

  const server = await startServer({ ...database, ADMIN_TOKEN: undefined });
  expect(await ok(client(site.key, server).put('/v1/site/players/1'))).toHaveProperty('token');
});

test('create-site names a bad option in one line', async () => {
  expect(await createSite({}, 'Maths Club', '--time-zone', 'Mars')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^oddsbox: .*must be a time zone.*\n$/),
  });
});
