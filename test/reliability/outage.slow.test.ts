import { beforeAll, expect, test } from '@jest/globals';
import { anyone, ok, problem } from '../support/api/client.js';
import { describeOnPostgres, playerOnBoth, startTwo, until } from '../support/server/instances.js';
import { begin, TEN_CASES } from '../support/scenarios/play.js';
import type { Server } from '../support/server/server.js';
import { openStream } from '../support/api/stream.js';

/** The shortest time-out on a database connection. An answer that takes this long was waiting for one. */
const TIME_OUT_MS = 3000;

describeOnPostgres('an outage of PostgreSQL', (cluster) => {
  let servers: [Server, Server];
  beforeAll(async () => {
    servers = await startTwo({ DATABASE_URL: cluster().url });
  });

  test.each(['fast', 'immediate'] as const)('a stop (%s) gives 503, then play and streams go on', async (mode) => {
    const player = await playerOnBoth(servers);
    const game = await begin(player[0], TEN_CASES);
    const streams = await Promise.all(servers.map((server) => openStream(player[0], game.path, { server })));
    const { session } = await ok(game.move({ type: 'pick', box: 1 }));

    await cluster().stop(mode);
    try {
      for (const caller of player) {
        const asked = performance.now();
        const answers = await Promise.all([
          caller.post(`${game.path}/moves`, session.legalMoves[0]),
          caller.post('/v1/sessions', TEN_CASES),
          caller.get('/v1/leaderboards/deal-or-no-deal/ten-cases'),
          caller.get('/health'),
        ]);
        expect(performance.now() - asked).toBeLessThan(TIME_OUT_MS);
        for (const answer of answers)
          expect(answer).toMatchObject({
            ...problem(503, 'unavailable'),
            headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
          });
      }
    } finally {
      await cluster().start();
    }

    for (const server of servers) await until(async () => (await anyone(server).get('/health')).ok);
    expect(await ok(player[1].get(game.path))).toEqual(session);
    await game.playOn();
    for (const stream of streams) expect(await stream.readToEnd()).toEqual(await game.events());
  });
});
