import { expect, test } from '@jest/globals';
import pg from 'pg';
import { ok, problem, signUp } from '../support/api/client.js';
import { newDatabase } from '../support/database/cluster-databases.js';
import { query } from '../support/database/database.js';
import { describeOnPostgres, until, untilWaiting } from '../support/server/instances.js';
import { describeWithPgBouncer, startPgBouncer } from '../support/database/pgbouncer.js';
import { begin, join, playGame, ROLL, withOpenSeats } from '../support/scenarios/play.js';
import { newClass } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';

/** Holds a lock until a pupil's join has given up, and its rollback too, and then plays on. */
async function stall(direct: string, DATABASE_URL = direct) {
  const server = await startServer({ DATABASE_URL });
  const [maths, pupil] = [await newClass(await signUp(undefined, server), server), await signUp(undefined, server)];
  const technician = await new pg.Client(direct).connect();
  await technician.query('BEGIN; LOCK members IN SHARE MODE');
  const joined = await maths.join(pupil).finally(() => technician.end());
  expect(joined).toMatchObject(problem(503, 'unavailable'));

  const { id, version } = await playGame(pupil);
  // Another connection sees only what has been committed.
  expect(await query(direct, 'SELECT id, version FROM sessions')).toEqual([{ id, version }]);
  await ok(maths.join(pupil));
  expect(await query(direct, 'SELECT player_id FROM members')).toEqual([{ player_id: pupil.id }]);
}

describeOnPostgres('a transaction that stalls', (cluster) => {
  test('because its instance has frozen holds up no move on another', async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const [frozen, other] = [await startServer({ DATABASE_URL }), await startServer({ DATABASE_URL })];
    const [leaver, stayer] = [await signUp(undefined, frozen), await signUp(undefined, other)];
    const game = await begin(stayer, withOpenSeats(1));
    await ok(join(leaver, game.session));
    const technician = await new pg.Client(DATABASE_URL).connect();
    await technician.query('BEGIN; LOCK standings');
    // An erasure locks the player's games, and is then held up.
    leaver.delete('/v1/players/me').catch(() => {});
    await untilWaiting(DATABASE_URL);
    frozen.child.kill('SIGSTOP');
    await technician.end();
    const { session } = await ok(game.move(ROLL));
    expect(session.seats[0].playerId).toBe(stayer.id);
    // The other instance then finishes the erasure itself.
    await until(async () => (await game.read()).seats[1].playerId === null);
    await frozen.kill();
  });

  describeWithPgBouncer('on a lock', () => {
    // Side by side, as each mostly waits. Behind the pooler, it is Oddsbox that gives up and not PostgreSQL.
    test('gets 503, and later moves are committed, with a pooler or without', async () => {
      const [plain, pooled] = [await newDatabase(cluster()), await newDatabase(cluster())];
      const pooler = await startPgBouncer(pooled);
      await Promise.all([stall(plain), stall(pooled, pooler.url)]).finally(pooler.stop);
    });
  });
});
