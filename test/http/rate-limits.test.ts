import { expect, test } from '@jest/globals';
import { anyone, atOnce, client, ok, problem, sharedServer, signUp } from '../support/client.js';
import { playGame } from '../support/play.js';
import { startServer } from '../support/server.js';

const limitedServer = () => startServer({ RATE_LIMIT: 'on', LOG_LEVEL: 'error' });

/** Asks `count` times, twenty at once on kept connections, and returns the statuses that came back. */
async function hammer({ url }: { url: string }, count: number, headersOf: (index: number) => Record<string, string>) {
  const statuses = new Set<number>();
  await atOnce(20, async (first) => {
    for (let index = first; index < count; index += 20) {
      const response = await fetch(`${url}/v1/players/me`, { headers: headersOf(index) });
      await response.arrayBuffer();
      statuses.add(response.status);
    }
  });
  return [...statuses];
}

const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });
const server = await limitedServer();

test('200 pupils at one address sign up, mistype a code and play, and nobody is limited', async () => {
  const statuses = await atOnce(200, async () => {
    const pupil = await signUp(undefined, server);
    const typo = await anyone(server).post('/v1/players/sign-in', { code: 'not my code' });
    return [typo.status, (await playGame(pupil)).status];
  });
  expect(statuses).toEqual(Array(200).fill([401, 'finished']));
});

test('a player has 1,200 requests a minute over all their tokens, and spends nobody else’s', async () => {
  const [pupil, classmate] = [await signUp('Ada', server), await signUp('Sam', server)];
  const { signInCode } = await ok(pupil.post('/v1/players/me/sign-in-code'));
  const { token } = await ok(anyone(server).post('/v1/players/sign-in', { code: signInCode }));
  expect(await hammer(server, 1199, () => bearer(pupil.token))).toEqual([200]);

  const refused = await client(token, server).get('/v1/players/me', { Origin: 'https://school.example' });
  expect(refused).toMatchObject(problem(429, 'rate-limited'));
  expect(refused.headers).toMatchObject({
    'retry-after': expect.stringMatching(/^([1-9]|[1-5]\d|60)$/),
    'access-control-allow-origin': '*',
  });
  expect((await classmate.get('/v1/players/me')).status).toBe(200);
  expect((await anyone(server).get('/v1/games')).status).toBe(200);
});

test('an address has 6,000 requests a minute without a valid token, whatever it claims, and its players play on', async () => {
  const school = await limitedServer();
  const pupil = await signUp('Ada', school);
  const guess = (index: number) => ({ ...bearer(`guess-${index}`), 'X-Forwarded-For': `192.0.2.${index % 250}` });
  expect(await hammer(school, 5999, guess)).toEqual([401]);

  expect(await anyone(school).get('/v1/games')).toMatchObject(problem(429, 'rate-limited'));
  const { signInCode } = await ok(pupil.post('/v1/players/me/sign-in-code'));
  expect((await anyone(school).post('/v1/players/sign-in', { code: signInCode })).status).toBe(200);
  expect((await anyone(school).get('/health')).status).toBe(200);
  expect((await playGame(pupil)).status).toBe('finished');
});

test('RATE_LIMIT=off lifts the limit', async () => {
  const { token } = await signUp();
  expect(await hammer(sharedServer, 1220, () => bearer(token))).toEqual([200]);
});
