import { expect, test } from '@jest/globals';
import { atOnce, ok, problem, signUp } from '../support/api/client.js';
import { document } from '../support/api/contract.js';
import { begin, giveUp, GOLF, join, mySeats, withOpenSeats } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

test('a player has at most 2,000 unfinished games, started or joined, even all at once', async () => {
  const server = await startServer();
  const [ada, sam] = [await signUp(undefined, server), await signUp(undefined, server)];
  const full = problem(409, 'limit-reached', { detail: expect.stringContaining('2000 unfinished games') });
  await giveUp(ada);
  await begin(ada, { ...GOLF, seats: mySeats(3) });
  const [waiting, solo] = [await begin(ada, withOpenSeats(1)), await begin(ada)];
  const keyed = () => ada.post('/v1/sessions', GOLF, { 'Idempotency-Key': 'first' });
  const first = await ok(keyed());
  await server.stop();
  // Copies of one of her four games bring her to 1,995.
  await runSql(
    server.settings,
    `WITH copies AS (
       INSERT INTO sessions SELECT (json_populate_record(s, json_build_object('id', copy))).*
       FROM sessions s, (SELECT gen_random_uuid() AS copy FROM generate_series(5, 1995)) ids
       WHERE id = '${first.id}' RETURNING id)
     INSERT INTO seats SELECT (json_populate_record(s, json_build_object('session_id', copies.id))).*
     FROM seats s, copies WHERE session_id = '${first.id}'`,
  );
  Object.assign(server, await startServer(server.settings));

  const answers = await atOnce(8, () => ada.post('/v1/sessions', GOLF));
  expect(answers.filter(({ ok }) => !ok)).toMatchObject([full, full, full]);
  const invitation = (await begin(sam, withOpenSeats(1))).session;
  expect(await join(ada, invitation)).toMatchObject(full);
  expect(await ok(keyed())).toEqual(first);
  await ok(join(ada, waiting.session));

  await ok(solo.resign());
  await ok(join(ada, invitation));
  expect(await ada.post('/v1/sessions', GOLF)).toMatchObject(full);
  await ok(ada.delete(waiting.path));
  await ok(ada.post('/v1/sessions', GOLF));
});

test.each(['NewSession', 'NewAttempt', 'Join'])('the OpenAPI document states the cap for %s', (name) => {
  expect(document.components.schemas[name].description).toContain('2000 unfinished games');
});
