import { expect, test } from '@jest/globals';
import { anyone, client, ok, problem, signUp } from '../support/api/client.js';
import { fakeClock, HELD, RELEASED, timesSaid } from '../support/server/clock.js';
import { until } from '../support/server/instances.js';
import { begin, giveUp, GOLF, join, ROLL, TEN_CASES, withOpenSeats } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';
import { openStream } from '../support/api/stream.js';

// Sessions last 1.7 seconds and players 2.9, so that housekeeping runs every second. Only the tests move the clock.
const clock = fakeClock('2030-03-01T23:59:59Z');
const server = await startServer({ ...clock.settings, SESSION_IDLE_DAYS: '0.00002', RETENTION_DAYS: '0.00003' });

test('idle sessions end and count as the rules say, and one that was played since does not', async () => {
  const [ada, sam] = [await signUp('Ada', server), await signUp('Sam', server)];
  const [pair, waiting] = [await begin(ada, withOpenSeats(1)), await begin(ada, withOpenSeats(1))];
  await ok(join(sam, pair.session));
  const [deal, lively] = [await begin(ada, TEN_CASES), await begin(ada, TEN_CASES)];
  const streams = await Promise.all([pair, waiting, deal].map(({ path }) => openStream(ada, path, { server })));
  clock.set('2030-03-02T00:00:00Z');
  await ok(lively.move({ type: 'pick', box: 1 }));
  clock.set('2030-03-02T00:00:01Z');

  const [told] = await Promise.all(streams.map((stream) => stream.readToEnd()));
  expect(told!.slice(2)).toMatchObject([{ type: 'resigned', seat: 0, expired: true }, { type: 'finished' }]);
  expect(await pair.read()).toMatchObject({
    seats: [{ outcome: 'expired' }, { outcome: 'cut-short' }],
    result: { winners: [] },
  });
  expect(await pair.move(ROLL)).toMatchObject(problem(409, 'session-finished'));
  expect(await deal.read()).toMatchObject({ seats: [{ outcome: 'expired' }], result: { scores: [0], winners: [] } });
  expect(await ada.get(waiting.path)).toMatchObject(problem(404, 'not-found'));
  expect(await lively.read()).toMatchObject({ status: 'active' });

  const board = async (query: string) => (await ok(ada.get(`/v1/leaderboards/shut-the-box/golf?${query}`))).items;
  const adaAlone = [{ playerId: ada.id, value: 78, games: 1 }];
  expect(await board('period=all')).toMatchObject(adaAlone);
  expect(await board('period=day&date=2030-03-01')).toMatchObject(adaAlone);
  expect(await board('period=day&date=2030-03-02')).toEqual([]);
});

test('an idle player is erased, and one who came back is kept', async () => {
  clock.set('2030-03-02T12:00:00Z');
  const [ada, sam] = [await signUp('Ada', server), await signUp('Sam', server)];
  const pair = await begin(ada, withOpenSeats(1));
  await ok(join(sam, pair.session));
  await Promise.all([giveUp(ada), giveUp(sam)]);
  const { signInCode } = await ok(ada.post('/v1/players/me/sign-in-code'));
  clock.advance(1500);
  // With a new token, as one that was checked in the last few seconds of real time is trusted, with no visit noted.
  const { token } = await ok(anyone(server).post('/v1/players/sign-in', { code: signInCode }));
  await ok(client(token, server).post(`${pair.path}/moves`, ROLL));
  clock.advance(1500);

  const board = async () => (await ok(anyone(server).get('/v1/leaderboards/shut-the-box/golf'))).items;
  await until(async () => (await board()).length < 2);
  expect(await board()).toMatchObject([{ name: 'Ada' }]);
  expect((await pair.read()).seats[1]).toMatchObject({ name: null, playerId: null, outcome: 'resigned' });
  expect(await sam.get('/v1/players/me')).toMatchObject(problem(401, 'unauthenticated'));
});

test.each([
  ['ahead', '2033-03-02T12:00:00Z'],
  ['behind', '2000-01-01T00:00:00Z'],
])(
  'a clock that jumps years %s ends nothing, and what was done under it ages from when it is put right',
  async (_, wrong) => {
    const site = await newSite({}, server);
    const count = async (list: string) => (await ok(site.get(`/v1/site/${list}`))).items.length;
    // By the time that the clock is put right, this pupil and the waiting game are due to go. They show that the jobs have run.
    await site.signIn('idle');
    clock.advance(1000);
    await begin(await site.signIn('before'), withOpenSeats(1));
    clock.advance(1000);
    const before = await begin(await site.signIn('before'));
    const right = new Date(clock.now() + 1000).toISOString();

    const [holds, releases] = [timesSaid(server, HELD), timesSaid(server, RELEASED)];
    clock.set(wrong);
    await until(() => timesSaid(server, HELD) > holds);
    const during = await begin(await site.signIn('during'));
    expect([await count('players'), await count('sessions')]).toEqual([3, 3]);

    clock.set(right);
    await until(async () => (await count('players')) < 3 && !(await count('sessions?status=waiting')));
    expect([await count('players'), await count('sessions?status=active')]).toEqual([2, 2]);
    expect(timesSaid(server, RELEASED)).toBe(releases + 1);

    clock.advance(1800);
    await until(async () => !(await count('sessions?status=active')));
    for (const { path } of [before, during]) {
      const { createdAt, finishedAt } = await ok(site.get(path));
      expect(Date.parse(finishedAt)).toBeGreaterThanOrEqual(Date.parse(createdAt));
    }
    clock.advance(2000);
    await until(async () => !(await count('players')));
  },
);

test('an idle teacher is kept, with their class, for as long as a pupil of theirs is active', async () => {
  const site = await newSite({}, server);
  const [teacher, idler, pupil] = [
    await site.signIn('teacher'),
    await site.signIn('idler'),
    await site.signIn('pupil'),
  ];
  const maths = await newClass(site, server);
  await maths.addTeacher(teacher);
  await ok(maths.join(pupil));
  const isErased = async ({ externalId }: typeof teacher) =>
    (await site.get(`/v1/site/players/${externalId}`)).status === 404;
  for (let second = 0; second < 5; second++) {
    clock.advance(1000);
    await site.signIn('pupil');
  }
  await until(() => isErased(idler));
  expect([await isErased(teacher), (await site.get(maths.path)).status]).toEqual([false, 200]);
  clock.advance(5000);
  await until(() => isErased(teacher));
});

test("a session's times stand still while the clock steps back", async () => {
  const ada = await signUp('Ada', server);
  const game = await begin(ada, GOLF);
  const { createdAt } = game.session;
  clock.advance(-3_600_000);
  await ok(game.move(ROLL));
  expect(await ok(game.resign())).toMatchObject({
    session: { createdAt, updatedAt: createdAt, finishedAt: createdAt },
    events: [{ at: createdAt }, { at: createdAt }],
  });
});
