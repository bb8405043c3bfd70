import { expect, test } from '@jest/globals';
import { client, ok, signUp } from '../support/api/client.js';
import { begin, playGame, TRADITIONAL } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';
import { newClass } from '../support/scenarios/school.js';

test('games from before choices were kept get the same costs from the upgrade', async () => {
  const first = await startServer();
  const [teacher, pupil] = [await signUp(undefined, first), await signUp(undefined, first)];
  const maths = await newClass(teacher, first);
  await ok(maths.join(pupil));
  const work = await maths.assign({ ...TRADITIONAL, rules: { rounds: 200, shutWins: false } });
  await playGame(pupil, TRADITIONAL);
  const long = await begin(pupil, work.attempt);
  await long.playOn(({ version }) => version > 1000);
  await ok(long.resign());
  const short = await maths.assign({ ...TRADITIONAL, rules: { rounds: 5, shutWins: false } });
  const unfinished = await begin(pupil, short.attempt);
  await unfinished.playOn(({ state }) => state.round === 4);
  await first.stop();

  const finished = `SELECT id, choices::text FROM sessions WHERE id <> '${unfinished.session.id}' ORDER BY id`;
  const kept = await runSql(first.settings, finished);
  await runSql(
    first.settings,
    `WITH forgotten AS (UPDATE sessions SET choices = NULL) INSERT INTO pending_upgrades VALUES ('cost-choices')`,
  );
  const server = await startServer(first.settings);
  const again = client(pupil.token, server);
  for (let now = await ok(again.get(unfinished.path)); !now.result;)
    now = (await ok(again.post(`${unfinished.path}/moves`, now.legalMoves[0]))).session;
  const [{ accuracy }] = (await ok(again.get(`${unfinished.path}/review`))).seats;
  const { items } = await ok(client(teacher.token, server).get(`${short.path}/results`));
  expect([items[0].accuracy, accuracy]).toEqual([accuracy, expect.any(Number)]);
  await server.stop();
  expect(await runSql(first.settings, finished)).toEqual(kept);
});
