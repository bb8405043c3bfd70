import { expect, test } from '@jest/globals';
import { anyone, client, ok, problem, signUp } from '../support/api/client.js';
import { bearer, hammer } from '../support/api/hammer.js';
import { describeOnPostgres, startTwo } from '../support/server/instances.js';
import { playGame } from '../support/scenarios/play.js';
import { RATE_LIMITED } from '../support/server/server.js';

describeOnPostgres('made-up tokens', (cluster) => {
  test('cost no query after 6,000 from one address, whatever it claims, and its pupils play on', async () => {
    const [server, other] = await startTwo({ DATABASE_URL: cluster().url, ...RATE_LIMITED });
    const visitor = async () => client((await signUp(undefined, other)).token, server);
    const [issuedHere, seenHere, stranger] = [await signUp('Ada', server), await visitor(), await visitor()];
    const { signInCode: code } = await ok(seenHere.post('/v1/players/me/sign-in-code'));

    const guess = (index: number) => ({ ...bearer(`obp_${index}`), 'X-Forwarded-For': `192.0.2.${index % 250}` });
    // Ada's sign-up was a request without a token, so the last guess is over that allowance.
    expect(await hammer(server, 5999, guess)).toEqual([401]);
    expect(await hammer(server, 1, () => guess(5999))).toEqual([429]);

    for (const pupil of [issuedHere, seenHere]) expect((await playGame(pupil)).status).toBe('finished');
    expect(await stranger.get('/v1/players/me')).toMatchObject(problem(429, 'rate-limited'));
    const { token } = await ok(anyone(server).post('/v1/players/sign-in', { code }, bearer('obp_stale')));
    await ok(client(token, server).get('/v1/players/me'));

    // A query would now give a 503.
    await cluster().stop('immediate');
    for (const madeUp of ['obp_new', 'obs_new'])
      expect(await client(madeUp, server).get('/v1/games')).toMatchObject(problem(429, 'rate-limited'));
  });
});
