import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sum } from '../../src/domain/numbers.js';
import { atOnce, type Client, invalid, ok, problem } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { playRanked } from '../support/scenarios/lessons.js';
import {
  begin,
  giveUp,
  GOLF,
  join,
  playGame,
  ROLL,
  TEN_CASES,
  TRADITIONAL,
  withOpenSeats,
} from '../support/scenarios/play.js';
import { lesson, newClass, newSite } from '../support/scenarios/school.js';

const [PAST, FUTURE] = ['2020-01-06T09:00:00.000Z', '2090-01-06T09:00:00.000Z'];
const CONTEST = { attempts: 2, closesAt: FUTURE, hardClose: true, sameDice: true };

async function close(teacher: Client, { path }: { path: string }) {
  await ok(teacher.patch(path, { closesAt: PAST }));
  return () => until(async () => (await ok(teacher.get(path))).final);
}

test('`decisions` is the mean of what the reviews say was lost, resigning included', async () => {
  const site = await newSite();
  const pupil = await site.signIn('pupil');
  await playRanked(pupil, TRADITIONAL, 'best');
  await playRanked(pupil, TRADITIONAL, 'worst');
  for (const moves of [0, 1, 2]) {
    const game = await begin(pupil, TRADITIONAL);
    await game.playOn(({ version, result }) => result || version > moves);
    await game.resign();
  }
  const long = await begin(pupil, { ...GOLF, seed: 'long' });
  await ok(long.move(ROLL));
  await long.resign();

  const { items } = await ok(site.get('/v1/site/sessions'));
  const reviewed = [];
  for (const { id, seats } of items) {
    const [{ decisions }] = (await ok(pupil.get(`/v1/sessions/${id}/review`))).seats;
    expect(seats[0].decisions).toBeCloseTo(decisions, 9);
    reviewed.push(decisions);
  }
  const board = await ok(pupil.get('/v1/leaderboards/shut-the-box/traditional?metric=decisions'));
  expect(board.items).toMatchObject([{ games: 5, value: expect.closeTo(sum(reviewed.slice(1)) / 5, 9) }]);
});

test('a mean is not ranked while more than three games are parked, on any board', async () => {
  const site = await newSite();
  const [pupil, maths] = [await site.signIn('pupil'), await newClass(site)];
  await ok(maths.join(pupil));
  const work = await maths.assign({ metric: 'average', ranked: true });
  await atOnce(5, () => giveUp(pupil, work.attempt));
  const boards = ['/v1/leaderboards/shut-the-box/golf/me?metric=average', `${work.path}/leaderboard/me`];
  const standings = () => Promise.all(boards.map((path) => ok(pupil.get(path))));

  await atOnce(3, () => begin(pupil, work.attempt));
  await begin(pupil, { ...work.attempt, seats: withOpenSeats(1).seats });
  expect(await standings()).toMatchObject(Array(2).fill({ entry: { value: 78 }, tooManyUnfinished: false }));
  const fourth = await begin(pupil, work.attempt);
  expect(await standings()).toEqual(Array(2).fill({ entry: null, items: [], tooManyUnfinished: true }));
  expect((await ok(pupil.get(`${work.path}/leaderboard?metric=best`))).items).toHaveLength(1);
  await ok(fourth.resign());
  expect(await standings()).toMatchObject(Array(2).fill({ entry: { games: 6 } }));
});

test("an assignment's mean needs its `games`, and comes with its standard error", async () => {
  const { alpha, beta, work } = await lesson({ games: 2, metric: 'average' });
  await giveUp(beta, work.attempt);
  const [one, other] = [await giveUp(alpha, work.attempt), await playGame(alpha, work.attempt)];
  const [high, low] = [one.session.result.scores[0], other.result.scores[0]];
  expect((await ok(beta.get(`${work.path}/leaderboard`))).items).toMatchObject([
    { playerId: alpha.id, value: (high + low) / 2, standardError: expect.closeTo((high - low) / 2, 9) },
  ]);
});

test.each<[object, string]>([
  [{ hardClose: true }, 'hardClose'],
  [{ ...CONTEST, attempts: undefined }, 'sameDice'],
  [{ ...CONTEST, hardClose: false }, 'sameDice'],
  [{ ...CONTEST, ...TEN_CASES }, 'sameDice'],
  [{ ...TEN_CASES, metric: 'decisions' }, 'metric'],
])('%j is refused for its %s', async (terms, field) => {
  const site = await newSite();
  const { path } = await newClass(site);
  expect(await site.post(`${path}/assignments`, { title: 'Cup', ...GOLF, ...terms })).toMatchObject(invalid(field));
});

test('the same dice stay secret until the contest is final, and then prove every game', async () => {
  const site = await newSite();
  const [teacher, alpha, beta] = await Promise.all([site.signIn('t'), site.signIn('a'), site.signIn('b')]);
  await ok(site.patch('/v1/site', { playersMayTeach: true }));
  const maths = await newClass(teacher);
  await Promise.all([ok(maths.join(alpha, 'Alpha')), ok(maths.join(beta, 'Beta'))]);
  const work = await maths.assign({ ...CONTEST, metric: 'best' });
  const withBot = { ...work.attempt, seats: [{ kind: 'me' }, { kind: 'bot', strategy: 'best' }] };
  expect(await alpha.post('/v1/sessions', withBot)).toMatchObject(invalid('seats'));
  const [first, same, preview] = [
    await playGame(alpha, work.attempt),
    await playGame(beta, work.attempt),
    await playGame(teacher, work.attempt),
  ];
  expect(same).toMatchObject({ state: first.state, fairness: first.fairness, unrankedReasons: ['assignment'] });
  expect(preview.fairness.commitment).not.toBe(first.fairness.commitment);
  const second = await begin(alpha, work.attempt);
  const turnsSeenBy = async (who: Client) => (await ok(who.get(`${work.path}/summary`))).turns;
  expect([await turnsSeenBy(beta), await turnsSeenBy(teacher)]).toEqual([1, 2]);

  const session = `/v1/sessions/${first.id}`;
  const told = await Promise.all([
    ...[session, `${session}/events`, `${session}/review`, work.path, '/v1/players/me/export'].map((path) =>
      ok(alpha.get(path)),
    ),
    ...[work.path, `${maths.path}/unit`, '/v1/site/sessions', '/v1/site/changes'].map((path) => ok(site.get(path))),
  ]);
  expect(await teacher.patch(work.path, { sameDice: false })).toMatchObject(problem(409, 'assignment-played'));
  expect(await teacher.put(`${work.path}/members/${beta.id}`, { closesAt: FUTURE })).toMatchObject(invalid('closesAt'));

  const untilFinal = await close(teacher, work);
  expect((await second.move(ROLL)).status).toBe(409);
  expect(await teacher.patch(work.path, { closesAt: FUTURE })).toMatchObject(problem(409, 'assignment-closed'));
  await untilFinal();
  expect(await turnsSeenBy(beta)).toBe(2);
  const { seeds } = await ok(alpha.get(work.path));
  expect(seeds.map((seed: string) => createHash('sha256').update(seed).digest('hex'))).toEqual(
    [first, second.session].map(({ fairness }) => fairness.commitment),
  );
  for (const seed of seeds) expect(JSON.stringify(told)).not.toContain(seed);
  expect((await playGame(alpha, { ...GOLF, seed: seeds[0] })).state).toEqual(first.state);
  expect(await second.read()).toMatchObject({ seats: [{ outcome: 'resigned' }], fairness: { seed: null } });
  const { items } = await ok(site.get('/v1/site/changes'));
  expect(items.filter(({ type }: any) => type === 'assignment.closed')).toMatchObject([
    { data: { id: work.id, seeds } },
  ]);
});

test('a hard close ends shared and waiting games, and then only erasure changes the board', async () => {
  const { teacher, maths, alpha, beta, work } = await lesson({ closesAt: FUTURE, hardClose: true });
  const pair = { ...work.attempt, seats: withOpenSeats(1).seats };
  const [shared, waiting] = [await begin(alpha, pair), await begin(beta, pair)];
  await ok(join(beta, shared.session));
  await (
    await close(teacher, work)
  )();
  expect(await shared.read()).toMatchObject({ result: { scores: [78, 78] } });
  expect((await beta.get(waiting.path)).status).toBe(404);

  const board = async () => (await ok(teacher.get(`${work.path}/leaderboard`))).items;
  const final = await board();
  expect(final.map(({ name }: any) => name).sort()).toEqual(['Alpha', 'Beta']);
  expect(await teacher.patch(work.path, { metric: 'average' })).toMatchObject(problem(409, 'assignment-played'));
  await ok(beta.delete(`${maths.path}/members/${beta.id}`));
  expect(await board()).toEqual(final);
  expect((await ok(beta.get('/v1/players/me/export'))).finals).toMatchObject([{ name: 'Beta' }]);
  await ok(beta.delete('/v1/players/me'));
  expect(await board()).toMatchObject([{ name: 'Alpha' }]);
});
