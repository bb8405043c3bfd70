import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { anyone, client, ok, problem, signUp } from '../support/client.js';
import { fakeClock } from '../support/clock.js';
import { begin, giveUp, GOLF, join, ROLL, TEN_CASES, withOpenSeats } from '../support/play.js';
import { startServer } from '../support/server.js';
import { openStream } from '../support/stream.js';

/** 1.728 seconds, so that housekeeping runs every second. The clock moves only when a test sets it. */
const A_MOMENT = '0.00002';

async function eventually(isSo: () => Promise<boolean>) {
  while (!(await isSo())) await setTimeout(100);
}

test('idle sessions end and count as the rules say, and one that was played since does not', async () => {
  const clock = fakeClock('2030-03-01T23:59:59Z');
  const server = await startServer({ ...clock.settings, SESSION_IDLE_DAYS: A_MOMENT });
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
  const clock = fakeClock('2030-03-01T12:00:00Z');
  const server = await startServer({ ...clock.settings, RETENTION_DAYS: A_MOMENT });
  const [ada, sam] = [await signUp('Ada', server), await signUp('Sam', server)];
  const pair = await begin(ada, withOpenSeats(1));
  await ok(join(sam, pair.session));
  await Promise.all([giveUp(ada), giveUp(sam)]);
  clock.set('2030-03-01T12:00:01.500Z');
  // A token that was checked in the last few seconds of real time is trusted, with no visit noted.
  await setTimeout(4100);
  await ok(ada.get('/v1/players/me'));
  clock.set('2030-03-01T12:00:03Z');

  const board = async () => (await ok(anyone(server).get('/v1/leaderboards/shut-the-box/golf'))).items;
  await eventually(async () => (await board()).length < 2);
  expect(await board()).toMatchObject([{ name: 'Ada' }]);
  expect((await pair.read()).seats[1]).toMatchObject({ name: null, playerId: null, outcome: 'resigned' });
  expect(await sam.get('/v1/players/me')).toMatchObject(problem(401, 'unauthenticated'));
});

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
    server = await startServer(server.settings);
  }

  await restartAfter(0.99);
  expect(await create()).toMatchObject({ id });
  await restartAfter(13.99);
  await eventually(async () => (await create()).id !== id);
  expect(await isActive()).toBe(true);
  await restartAfter(14.01);
  await eventually(async () => !(await isActive()));
  expect(await samIsKept()).toBe(true);
  await restartAfter(730.1);
  await eventually(async () => !(await samIsKept()));
});
