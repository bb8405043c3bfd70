import { beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { listMigrationNames } from '../../src/platform/database/migrate.js';
import { atOnce, ok, signUp } from '../support/api/client.js';
import { query } from '../support/database/database.js';
import { describeOnPostgres, playerOnBoth, startTwo, until } from '../support/server/instances.js';
import { begin, GOLF, ROLL, TEN_CASES } from '../support/scenarios/play.js';
import type { Server } from '../support/server/server.js';
import { openStream } from '../support/api/stream.js';

const statusesOf = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();
const times = (count: number, status: number) => Array(count).fill(status);

describeOnPostgres('two instances on one database', (cluster) => {
  let servers: [Server, Server];
  const sql = (text: string) => query(cluster().url, text);

  /** Holds both instances at a lock until they are neck and neck, however long each took to get there. */
  async function race<T>(lock: string, start: () => Promise<T>) {
    const gate = new pg.Client(cluster().url);
    await gate.connect();
    await gate.query(`BEGIN; ${lock}`);
    const started = start();
    await until(async () => (await sql('SELECT FROM pg_locks WHERE NOT granted')).length >= 2).finally(() =>
      gate.end(),
    );
    return started;
  }

  beforeAll(async () => {
    servers = await race('CREATE TABLE _prisma_migrations ()', () => startTwo({ DATABASE_URL: cluster().url }));
  });

  test('started together on an empty database, they migrate it once', async () => {
    const ledger = await sql('SELECT migration_name FROM _prisma_migrations ORDER BY 1');
    expect(ledger.map((row) => row.migration_name)).toEqual(listMigrationNames());
  });

  test('of 20 moves with one If-Match, one is played', async () => {
    const player = await playerOnBoth(servers);
    const { path, session, events } = await begin(player[0]);
    const answers = await atOnce(20, (n) =>
      player[n % 2]!.post(`${path}/moves`, ROLL, { 'If-Match': `"${session.version}"` }),
    );
    expect(statusesOf(answers)).toEqual([200, ...times(19, 412)]);
    expect((await events()).filter(({ type }) => type === 'rolled')).toHaveLength(1);
  });

  test('20 requests with one Idempotency-Key get one answer', async () => {
    const player = await playerOnBoth(servers);
    async function repeat(path: string, body: object) {
      const answers = await atOnce(20, (n) => player[n % 2]!.post(path, body, { 'Idempotency-Key': path }));
      const firsts = answers.filter(({ headers }) => !headers['idempotent-replayed']);
      expect(firsts).toHaveLength(1);
      for (const { body } of answers) expect(body).toEqual(firsts[0]!.body);
      return firsts[0]!.body;
    }
    const { id } = await repeat('/v1/sessions', GOLF);
    const { session } = await repeat(`/v1/sessions/${id}/moves`, ROLL);
    expect((await ok(player[1].get('/v1/sessions'))).items).toEqual([session]);
  });

  test('30 joins for three open seats seat three players', async () => {
    const seats = ['me', 'open', 'open', 'open'].map((kind) => ({ kind }));
    const game = await begin(await signUp(undefined, servers[0]), { ...GOLF, seats });
    const pupils = await atOnce(30, (n) => signUp(undefined, servers[n % 2]));
    const answers = await atOnce(30, (n) => pupils[n]!.post('/v1/sessions/join', { code: game.session.joinCode }));
    expect(statusesOf(answers)).toEqual([...times(3, 200), ...times(27, 409)]);
    const seated = (await game.read()).seats.slice(1).map(({ playerId }: { playerId: string }) => playerId);
    expect(new Set(seated)).toEqual(new Set(pupils.filter((_, n) => answers[n]!.ok).map(({ id }) => id)));
  });

  test('a stream follows moves on the other instance, and catches up after losing its LISTEN connection', async () => {
    const player = await signUp(undefined, servers[0]);
    const game = await begin(player, TEN_CASES);
    const stream = await openStream(player, game.path, { server: servers[1] });
    const { session, events } = await ok(game.move({ type: 'pick', box: 1 }));
    expect((await stream.readTo(session.version)).at(-1)).toEqual(events.at(-1));

    const ended = await sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ILIKE 'LISTEN%'");
    expect(ended).not.toEqual([]);
    await game.playOn();
    expect(await stream.readToEnd()).toEqual(await game.events());
  });

  test('a token that is revoked on one stops working on the other within five seconds', async () => {
    const [here, there] = await playerOnBoth(servers);
    const stream = await openStream(here, (await begin(there)).path, { server: servers[1] });
    await ok(here.post('/v1/players/sign-out'));
    const deadline = performance.now() + 5000;
    // Only a request that is sent after the deadline has to be refused, so a busy machine cannot fail this.
    await until(async () => performance.now() > deadline || !(await there.get('/v1/players/me')).ok);
    expect((await there.get('/v1/players/me')).status).toBe(401);
    expect(await stream.readToEnd()).toMatchObject([{ type: 'created' }]);
  });

  test('both expire the same abandoned games, and each counts once', async () => {
    const player = await signUp(undefined, servers[0]);
    const games = await atOnce(20, () => begin(player));
    await sql("UPDATE sessions SET idle_since = idle_since - interval '15 days'");
    const sweepers = await race('LOCK sessions IN EXCLUSIVE MODE', () => startTwo(servers[0].settings));
    await until(async () => !(await ok(player.get('/v1/sessions?status=active'))).items.length);
    expect(await Promise.all(sweepers.map(({ stop }) => stop()))).toEqual([0, 0]);

    for (const { events } of games)
      expect((await events()).filter(({ type }) => ['resigned', 'finished'].includes(type))).toMatchObject([
        { type: 'resigned', expired: true },
        { type: 'finished' },
      ]);
    expect((await ok(player.get('/v1/leaderboards/shut-the-box/golf'))).items).toContainEqual(
      expect.objectContaining({ playerId: player.id, games: 20 }),
    );
    for (const { output } of sweepers) expect(output.stdout).not.toContain('"level":"error"');
  });

  test('a move answered just before kill -9 is kept, and its retry does not roll again', async () => {
    const [here, there] = await playerOnBoth(servers);
    const { path, move } = await begin(here);
    const key = { 'Idempotency-Key': 'first roll' };
    const answer = await ok(move(ROLL, key));
    await servers[0].kill();

    const retry = await there.post(`${path}/moves`, ROLL, key);
    expect(retry).toMatchObject({ body: answer, headers: { 'idempotent-replayed': 'true' } });
    expect(await ok(there.get(path))).toEqual(answer.session);
  });
});
