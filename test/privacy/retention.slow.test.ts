import { expect, test } from '@jest/globals';
import { anyone, client, inTwenties, ok, problem, signUp } from '../support/api/client.js';
import { fakeClock, HELD, timesSaid } from '../support/server/clock.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { until } from '../support/server/instances.js';
import { begin, giveUp, GOLF, TEN_CASES } from '../support/scenarios/play.js';
import { accept, ALLOW_PRIVATE, siteWithReceiver } from '../support/programs/receiver.js';
import { newSite } from '../support/scenarios/school.js';
import { launch, startServer, type Server } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

const [RIGHT, AHEAD] = ['2030-03-01T12:00:00Z', '2033-03-01T12:00:00Z'];
const DAY_MS = 86_400_000;

const trustClock = async ({ settings }: Server) => expect(await launch(settings, ['trust-clock']).exited).toBe(0);

/** Callers of the old server reach the new one. Housekeeping runs at start-up, and a stop waits for its round. */
async function restart(server: Server, meanwhile: () => unknown) {
  await server.stop();
  await meanwhile();
  Object.assign(server, await startServer(server.settings));
}

const held = (server: Server) => until(() => timesSaid(server, HELD));

const COUNTS = `SELECT ${['players', 'tokens', 'replies', 'deliveries', "sessions WHERE status = 'active'"]
  .map((rows, index) => `(SELECT count(*)::int FROM ${rows}) AS "${index}"`)
  .join()}`;
const countRows = async ({ settings }: Server) => Object.values((await runSql(settings, COUNTS))[0]);

test('by default a key lasts a day, a session 14 days and a player 730', async () => {
  const START = Date.parse('2030-03-01T12:00:00Z');
  const clock = fakeClock(new Date(START).toISOString());
  let server = await startServer(clock.settings);
  const [{ token }, sam] = [await signUp('Ada', server), await signUp('Sam', server)];
  await giveUp(sam, TEN_CASES);
  const create = () => ok(client(token, server).post('/v1/sessions', GOLF, { 'Idempotency-Key': 'first' }));
  const { id } = await create();
  const isActive = async () => (await ok(client(token, server).get(`/v1/sessions/${id}`))).status === 'active';
  const samIsKept = async () =>
    (await anyone(server).get('/v1/leaderboards/deal-or-no-deal/ten-cases')).text.includes(sam.id);

  /** Housekeeping runs at start-up. */
  async function restartAfter(days: number) {
    await server.stop();
    clock.set(new Date(START + days * 86_400_000).toISOString());
    if (days === 729.9) await trustClock(server);
    server = await startServer(server.settings);
  }

  await restartAfter(0.99);
  expect(await create()).toMatchObject({ id });
  await restartAfter(13.99);
  await until(async () => (await create()).id !== id);
  expect(await isActive()).toBe(true);
  await restartAfter(14.01);
  await until(async () => !(await isActive()));
  for (const days of [729.9, 730.1]) {
    expect(await samIsKept()).toBe(true);
    await restartAfter(days);
  }
  await until(async () => !(await samIsKept()));
});

test('restarts and visits under a clock years ahead delete nothing, even with no record, until the operator says so', async () => {
  const clock = fakeClock(RIGHT);
  const server = await startServer({ ...clock.settings, ...ALLOW_PRIVATE, DATA_DIR: await embeddedFolder() });
  const { site, webhook, pupil } = await siteWithReceiver(server);
  await ok(pupil.post('/v1/sessions', GOLF, { 'Idempotency-Key': 'first' }));
  await giveUp(pupil);
  await webhook.tried();

  // The first release kept no record, and nor do its backups.
  await restart(server, () => runSql(server.settings, 'DELETE FROM clock').then(() => clock.set(AHEAD)));
  await held(server);
  expect(server.output.stdout).toMatch(/says 2033-03-01.* was 2030-03-01.*idle players.*backups.*trust-clock/);
  await giveUp(await signUp('Sam', server));
  await restart(server, () => clock.advance(DAY_MS));
  await held(server);

  await restart(server, async () => {
    expect(await countRows(server)).toEqual([2, 2, 1, 1, 1]);
    await trustClock(server);
  });
  await until(async () => !(await ok(site.get('/v1/site/players'))).items.length);
  await server.stop();
  expect(await countRows(server)).toEqual([1, 1, 0, 0, 0]);
});

test('a summer away is no jump', async () => {
  const clock = fakeClock(RIGHT);
  const server = await startServer(clock.settings);
  const game = await begin(await signUp('Ada', server));
  await restart(server, () => clock.advance(120 * DAY_MS));
  await until(async () => (await game.read()).status === 'finished');
  expect(timesSaid(server, HELD)).toBe(0);
});

test('what was stamped years ahead does not stick once the clock is put right', async () => {
  const clock = fakeClock(RIGHT);
  const server = await startServer({ ...clock.settings, ...ALLOW_PRIVATE });
  const { site, receiver, webhook } = await siteWithReceiver(server);
  // The right time is recorded at the first check after there is a player.
  await restart(server, () => {});
  clock.set(AHEAD);
  const pupil = await site.signIn('pupil-1');
  const create = () => ok(pupil.post('/v1/sessions', GOLF, { 'Idempotency-Key': 'first' }));
  await create();
  await giveUp(pupil);
  await webhook.tried();
  receiver.respond = (response) => response.writeHead(500).end();
  await giveUp(pupil);
  await webhook.tried();

  receiver.respond = accept;
  await restart(server, () => clock.set(RIGHT));
  await until(async () => (await webhook.deliveries()).every(({ status }) => status === 'delivered'));
  expect(receiver.heard).toHaveLength(3);
  await restart(server, () => {});
  await until(async () => !(await webhook.deliveries()).length);
  expect(await pupil.get('/v1/players/me')).toMatchObject(problem(401, 'unauthenticated'));
  await server.stop();
  expect(await countRows(server)).toEqual([1, 1, 0, 0, 1]);
});

test('a new database stays empty, and loses nobody who joined while its battery was dead', async () => {
  const clock = fakeClock('2000-01-01T00:00:00Z');
  const server = await startServer(clock.settings);
  await held(server);
  await restart(server, () => clock.set(RIGHT));
  await restart(server, async () => {
    expect(await runSql(server.settings, 'SELECT FROM clock')).toEqual([]);
    clock.set('2000-01-01T00:00:00Z');
  });
  const game = await begin(await signUp('Ada', server));
  await restart(server, () => clock.set(RIGHT));
  await restart(server, () => clock.advance(13 * DAY_MS));
  expect(await game.read()).toMatchObject({ status: 'active' });
  expect(timesSaid(server, HELD)).toBe(0);
});

test('after the clock steps back, the 101st token ends an older one and not itself', async () => {
  const clock = fakeClock(RIGHT);
  const { signIn } = await newSite({}, await startServer(clock.settings));
  await inTwenties(100, () => signIn('pupil-1'));
  clock.advance(-3_600_000);
  const { tokens } = await ok((await signIn('pupil-1')).get('/v1/players/me/export'));
  expect(tokens).toHaveLength(100);
});

test('purges work through more than one batch', async () => {
  const clock = fakeClock(RIGHT);
  const server = await startServer(clock.settings);
  const ada = await signUp('Ada', server);
  const [id, old] = [`'${ada.id}'::uuid`, "timestamp '2030-02-01'"];
  await restart(server, () =>
    runSql(
      server.settings,
      `WITH keys AS (SELECT generate_series(1, 2500)::text AS key),
        expired AS (INSERT INTO tokens (hash, player_id, created_at, expires_at) SELECT key, ${id}, ${old}, ${old} FROM keys)
      INSERT INTO replies (player_id, key, fingerprint, session_id, was, version, seats, created_at)
      SELECT ${id}, key, '', ${id}, 0, 1, '[]', ${old} FROM keys`,
    ),
  );
  await until(async () => {
    const { tokens, idempotencyKeys } = await ok(ada.get('/v1/players/me/export'));
    return tokens.length === 1 && !idempotencyKeys.length;
  });
  await server.stop();
  expect(await countRows(server)).toEqual([1, 1, 0, 0, 0]);
});
