import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { anyone, client, ok, signUp, type Client } from '../support/api/client.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { begin, playGame, TEN_CASES } from '../support/scenarios/play.js';
import { until } from '../support/server/instances.js';
import { startServer } from '../support/server/server.js';
import { openStream } from '../support/api/stream.js';

test.each([
  ['a restart', 'stop', 0],
  ['kill -9', 'kill', null],
] as const)('results and an unfinished game survive %s, on the embedded database', async (_name, end, exitCode) => {
  const server = await startServer({ DATA_DIR: await embeddedFolder() });
  const player = await signUp('Alpha', server);
  const finished = await playGame(player, TEN_CASES);
  const unfinished = await begin(player, TEN_CASES);
  const { session } = await ok(unfinished.move({ type: 'pick', box: 3 }));
  expect(await server[end]()).toBe(exitCode);

  const again: Client = client(player.token, await startServer(server.settings));
  const [winnings] = finished.result.scores;
  expect(await ok(again.get(`/v1/sessions/${finished.id}`))).toEqual(finished);
  expect(await ok(again.get('/v1/players/me/bank'))).toEqual({ balance: winnings });
  expect((await ok(again.get('/v1/leaderboards/deal-or-no-deal/ten-cases'))).items).toMatchObject([
    { rank: 1, name: 'Alpha', value: winnings, games: 1 },
  ]);
  expect(await ok(again.get(unfinished.path))).toEqual(session);
  expect((await again.post(`${unfinished.path}/moves`, session.legalMoves[0])).status).toBe(200);
});

test('SIGTERM stops new connections, ends streams cleanly and lets a running request finish', async () => {
  const server = await startServer();
  const ada = await signUp('Ada', server);
  const stream = await openStream(ada, (await begin(ada)).path, { server });
  await stream.readTo(1);
  // "100 Continue" shows that the server has the request, whose body is then held back.
  const running = request(`${server.url}/v1/players`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(running, 'continue');

  const exited = server.stop();
  expect(await stream.readToEnd()).toHaveLength(1);
  const answers = () =>
    anyone(server)
      .get('/health')
      .then(Boolean, () => false);
  await until(async () => !(await answers()));

  const [response] = await once(running.end('{"name": "Latecomer"}'), 'response');
  expect(response.statusCode).toBe(201);
  const { token } = (await json(response)) as { token: string };
  expect(await exited).toBe(0);

  const restarted = await startServer(server.settings);
  expect(await ok(client(token, restarted).get('/v1/players/me'))).toMatchObject({ name: 'Latecomer' });
});
