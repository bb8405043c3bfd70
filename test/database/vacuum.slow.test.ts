import { expect, test } from '@jest/globals';
import { ok, signUp } from '../support/api/client.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { until } from '../support/server/instances.js';
import { startServer } from '../support/server/server.js';

test('the embedded database vacuums and analyses a table that has changed, and no other', async () => {
  const server = await startServer({ DATA_DIR: await embeddedFolder(), LOG_LEVEL: 'debug' });
  const teacher = await signUp(undefined, server);
  for (let count = 0; count < 3; count++) {
    const { id } = await ok(teacher.post('/v1/classes', { name: 'Year 7' }));
    await ok(teacher.post(`/v1/classes/${id}/members`, { names: Array(200).fill('Alpha') }));
  }
  const commands = () => [...server.output.stdout.matchAll(/"command":"(.+?)"/g)].map(([, command]) => command).sort();
  await until(() => commands().length >= 4);
  expect(commands()).toEqual(['ANALYZE members', 'ANALYZE players', 'VACUUM members', 'VACUUM players']);
});
