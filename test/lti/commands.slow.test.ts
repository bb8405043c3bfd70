import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { admin, ok } from '../support/api/client.js';
import { freshDatabase, scratchFolder } from '../support/database/database.js';
import { registeredPlatform, teacher, visit } from '../support/lti/launching.js';
import { startPlatform } from '../support/lti/platform.js';
import { launch, startServer, type Server, type Settings } from '../support/server/server.js';

async function oddsbox(settings: Settings, ...args: string[]) {
  const { exited, output } = launch(settings, args);
  expect({ code: await exited, ...output }).toMatchObject({ code: 0 });
  return output.stdout;
}

const keysOf = async ({ url }: Server) => JSON.parse((await visit(`${url}/lti/keys`)).text).keys;

test('a backup keeps the keys, and the commands replace one, register a platform and invite another', async () => {
  const first = await startServer();
  const school = await registeredPlatform({}, first);
  const head = await school.launch({ course: school.platform.addCourse([teacher()]), userId: 'teacher' });
  const assignments = [{ title: 'Monday', instructions: 'Sealed', game: 'shut-the-box' }];
  const { jwt } = await ok(head.post('/v1/lti/deep-links', { ticket: head.deepLinking.ticket, assignments }));
  await visit(`${school.platform.url}/return/${school.platform.courses[0]!.id}`, { JWT: jwt });
  const { custom } = school.platform.courses[0]!.links[0]!;
  const [oldKey] = await keysOf(first);
  await first.stop();

  const [backup, restored] = [join(scratchFolder(), 'backup'), await freshDatabase()];
  await oddsbox(first.settings, 'export', backup);
  await oddsbox(restored, 'import', backup);
  const printed = async (...args: string[]) =>
    JSON.parse(await oddsbox({ ...restored, PUBLIC_URL: 'https://odds.example' }, ...args));
  const rotated = await printed('rotate-lti-key');
  const invitation = await printed('invite-platform');
  const made = await printed(
    ...`create-platform Canvas --client-id 10000000000001 --issuer https://canvas.example --deployment-ids 1 2:b
      --auth-url https://canvas.example/a --token-url https://canvas.example/t --keys-url https://canvas.example/k`.split(
      /\s+/,
    ),
  );
  expect(made).toMatchObject({ name: 'Canvas', clientId: '10000000000001', deploymentIds: ['1', '2:b'] });

  const second = await startServer(restored);
  expect(await keysOf(second)).toEqual([expect.objectContaining({ kid: rotated.id }), oldKey]);
  expect(await ok(admin(second).get(`/v1/lti/platforms/${made.id}`))).toEqual(made);
  const invited = (await startPlatform()).registrationUrl(invitation.url.replace('https://odds.example', second.url));
  expect((await visit(invited)).status).toBe(200);
  const copier = await (await registeredPlatform({}, second)).courseWith(custom, teacher()).open(0);
  expect((await ok(copier.get(copier.work))).instructions).toBe('Sealed');
});
