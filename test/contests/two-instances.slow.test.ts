import { beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { atOnce, client, ok, problem } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { describeOnPostgres, startTwo, until, untilWaiting } from '../support/server/instances.js';
import { pupil, registeredPlatform, teacher } from '../support/lti/launching.js';
import { begin, giveUp, playGame, ROLL } from '../support/scenarios/play.js';
import { ALLOW_PRIVATE, startReceiver } from '../support/programs/receiver.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import type { Server } from '../support/server/server.js';

const DAY_MS = 86_400_000;

describeOnPostgres('a site and its contest, on two instances', (cluster) => {
  const clock = fakeClock('2027-03-01T09:00:00Z');
  const start = () => startTwo({ DATABASE_URL: cluster().url, ...ALLOW_PRIVATE, ...clock.settings });
  let servers: [Server, Server];
  beforeAll(async () => void (servers = await start()));
  const on = (index: number, token: string) => client(token, servers[index % 2]);

  test('each reader of the feed gets each item once, though commits overlap and one is slow', async () => {
    const [site, receiver] = [await newSite({}, servers[0]), await startReceiver()];
    await ok(site.post('/v1/site/webhooks', { url: receiver.url, types: ['player.renamed'] }));
    const pupils = await atOnce(6, (index) => site.signIn(`pupil-${index}`));

    // A rename writes its item, and then waits here to write its delivery. Games have no webhook, so they pass it.
    const gate = new pg.Client(cluster().url);
    await gate.connect();
    await gate.query(`
      CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(14); RETURN NEW; END';
      CREATE TRIGGER wait BEFORE INSERT ON deliveries FOR EACH ROW EXECUTE FUNCTION wait();
      SELECT pg_advisory_lock(14)`);
    const slow = ok((await site.signIn('slow')).patch('/v1/players/me', { name: 'Slow' }));
    await until(async () => (await gate.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount);

    const readers = [0, 1].map((index) => ({ items: [] as any[], key: on(index, site.key) }));
    const readUpTo = (count: number) =>
      Promise.all(
        readers.map(({ items, key }) =>
          until(
            async () =>
              items.push(...(await ok(key.get(`/v1/site/changes?limit=7&after=${items.at(-1)?.id ?? ''}`))).items) >=
              count,
          ),
        ),
      );
    const played: string[] = [];
    await Promise.all([
      ...pupils.map(async ({ token }, index) => {
        for (let count = 0; count < 5; count++) played.push((await giveUp(on(index, token))).session.id);
      }),
      readUpTo(1),
    ]);
    const first = readers[0]!.items.length;
    await gate.end();
    await Promise.all([slow, readUpTo(31)]);

    const { items } = readers[0]!;
    expect(readers[1]!.items).toEqual(items);
    expect(items.flatMap(({ type, data }) => (type === 'session.finished' ? data.id : [])).sort()).toEqual(
      played.sort(),
    );
    const renamed = items.findIndex(({ type }) => type === 'player.renamed');
    expect(renamed).toBeGreaterThanOrEqual(first);
    await receiver.hears(1);
    expect(JSON.parse(receiver.heard[0]!.body)).toEqual(items[renamed]);

    clock.advance(31 * DAY_MS);
    expect(await site.get(`/v1/site/changes?after=${items[0].id}`)).toMatchObject(problem(410, 'gone'));
    expect((await ok(site.get('/v1/site/changes'))).items).toEqual([]);
  });

  test("a platform's launch finishes once, on either instance, within ten minutes, and its mark outlasts a day's outage", async () => {
    const school = await registeredPlatform({}, servers[0]);
    const { platform } = school;
    platform.now = clock.now;
    const { opening, open } = school.courseWith({}, teacher(), pupil('Alpha'));
    const times = () => ({ iat: Math.floor(clock.now() / 1000), exp: Math.floor(clock.now() / 1000) + 3600 });
    const [crossing, raced, late] = await atOnce(3, () => school.begin(opening(1), times()));
    await ok(school.finish(crossing!, servers[1]));
    expect((await school.finish(crossing!, servers[0])).status).toBe(400);
    const replies = await atOnce(4, (index) => school.finish(raced!, servers[index % 2]));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 400, 400, 400]);
    clock.advance(11 * 60_000);
    expect((await school.finish(late!)).body.detail).toContain('run out of time');

    platform.down = true;
    const [head, alpha] = [await open(0, times()), await open(1, times())];
    await playGame(alpha, alpha.attempt);
    await until(async () => (await ok(head.get(`${head.work}/grades`))).items[0].lastError);
    clock.advance(DAY_MS);
    platform.down = false;
    await until(async () => platform.services.scores.length);
    expect(platform.services.scores).toMatchObject([{ userId: 'id-of-Alpha', scoreGiven: 100 }]);
  });

  test('an attempt that was admitted just before a contest became final is refused', async () => {
    const maths = await newClass(await newSite({}, servers[0]), servers[0]);
    const closesAt = new Date(clock.now() + 30 * DAY_MS).toISOString();
    const [alpha, contest] = [await maths.addPupil('Alpha'), await maths.assign({ hardClose: true, closesAt })];
    const closer = await new pg.Client(cluster().url).connect();
    await closer.query(`
      BEGIN; SELECT FROM assignments WHERE id = '${contest.id}' FOR UPDATE;
      UPDATE assignments SET final = true WHERE id = '${contest.id}'`);
    const late = alpha.post('/v1/sessions', contest.attempt);
    await untilWaiting(cluster().url);
    await closer.query('COMMIT').finally(() => closer.end());
    expect(await late).toMatchObject(problem(409, 'assignment-closed'));
    expect((await ok(alpha.get('/v1/sessions'))).items).toEqual([]);
  });

  test('moves and attempts that race a hard close are counted or refused, also if it passes while both are down', async () => {
    const site = await newSite({}, servers[0]);
    const maths = await newClass(site, servers[0]);
    const pupils = await atOnce(6, (index) => maths.addPupil(`Pupil ${index}`));
    const closingIn = (hours: number) =>
      maths.assign({
        rules: { rounds: 200 },
        hardClose: true,
        closesAt: new Date(clock.now() + hours * 3_600_000).toISOString(),
      });
    const [raced, missed] = [await closingIn(1), await closingIn(3)];
    const left = await begin(pupils[0]!, missed.attempt);

    let moves = 0;
    const versions = new Map<string, number>();
    await Promise.all(
      pupils.map(async ({ token }, index) => {
        for (let turn = index; ; turn++) {
          const begun = await on(turn, token).post('/v1/sessions', raced.attempt);
          if (!begun.ok) return expect(begun).toMatchObject(problem(409, 'assignment-closed'));
          versions.set(begun.body.id, begun.body.version);
          const moved = await on(turn + 1, token).post(`/v1/sessions/${begun.body.id}/moves`, ROLL);
          if (moved.ok) versions.set(begun.body.id, moved.body.session.version);
          else expect(moved.status).toBe(409);
          if (++moves === 30) clock.advance(3_600_000);
        }
      }),
    );
    const finalBoards = async ({ path }: { path: string }) => {
      await until(async () => (await ok(on(0, site.key).get(path))).final);
      const [one, other] = await atOnce(2, (index) => ok(on(index, site.key).get(`${path}/leaderboard`)));
      expect(other).toEqual(one);
      return one.items;
    };
    expect((await finalBoards(raced)).reduce((games: number, row: any) => games + row.games, 0)).toBe(versions.size);
    // Each has just what its player was told of, and then the two events of its resignation.
    const { items } = await ok(site.get(`/v1/site/sessions?assignmentId=${raced.id}&limit=100`));
    expect(new Map(items.map(({ id, version }: any) => [id, version - 2]))).toEqual(versions);

    await Promise.all(servers.map((server) => server.kill()));
    clock.advance(DAY_MS);
    servers = await start();
    expect((await on(1, pupils[0]!.token).post(`${left.path}/moves`, ROLL)).status).toBe(409);
    expect(await finalBoards(missed)).toMatchObject([{ name: 'Pupil 0', value: 200 * 78 }]);
  });
});
