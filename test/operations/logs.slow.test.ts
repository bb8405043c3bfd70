import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { admin, anyone, client, ok, signUp } from '../support/api/client.js';
import { begin, GOLF, playGame } from '../support/scenarios/play.js';
import { ADMIN_TOKEN, startServer } from '../support/server/server.js';

test('logs are JSON with a request id, and even the fullest hold no token, code, seed or name', async () => {
  const server = await startServer({ LOG_LEVEL: 'trace' });
  const player = await signUp('Anusha', server);
  const { signInCode } = await ok(player.post('/v1/players/me/sign-in-code'));
  const signedIn = await anyone(server).post('/v1/players/sign-in', { code: signInCode });
  const { fairness } = await playGame(player);
  await (await begin(player, { ...GOLF, seed: 'a-live-seed' })).move({ type: 'roll' });
  await admin(server).get('/v1/games');

  // The same secrets where a careless client might put them.
  await client(`${player.token}x`, server).get('/v1/players/me');
  await anyone(server).get(`/v1/players/me?token=${player.token}`);
  await anyone(server).get(`/join/${signInCode}`);
  await anyone(server).get(`/join/${signInCode}%`);
  await anyone(server).post('/v1/players/sign-in', `{"code": ${signInCode}}`);
  await server.stop();

  const { stdout, stderr } = server.output;
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ requestId }) => requestId === signedIn.headers['x-request-id'])).toMatchObject([
    { level: 'info', time: expect.any(String), method: 'POST', route: '/v1/players/sign-in', status: 200 },
  ]);
  const secrets = [player.token, signedIn.body.token, ADMIN_TOKEN, signInCode, fairness.seed, 'a-live-seed', 'Anusha'];
  expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
});

test("Fastify's warning about a second reply loses the address that it quotes", () => {
  const script = `
    import Fastify from 'fastify';
    import { log } from './dist/platform/logger.js';
    log.level = 'warn';
    const app = Fastify({ loggerInstance: log });
    app.get('/:externalId', (request, reply) => void reply.send('first').send('second'));
    await app.inject('/pupil-17');`;
  const logged = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(logged).toContain('already sent');
  expect(logged).not.toContain('pupil-17');
});
