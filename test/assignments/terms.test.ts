import { expect, test } from '@jest/globals';
import { atOnce, invalid, ok, problem } from '../support/api/client.js';
import { begin, GOLF, withOpenSeats } from '../support/scenarios/play.js';
import { lesson, newClass, newSite } from '../support/scenarios/school.js';

const [PAST, FUTURE] = ['2020-01-06T09:00:00.000Z', '2090-01-06T09:00:00.000Z'];

test("an absent pupil gets their own deadline and limit, and the class's come back when it is cleared", async () => {
  const { teacher, alpha, beta, work } = await lesson({ attempts: 1, closesAt: PAST });
  const path = `${work.path}/members/${alpha.id}`;
  await ok(teacher.put(path, { closesAt: FUTURE, attempts: 2 }));
  expect(await ok(alpha.get(work.path))).toMatchObject({ closesAt: FUTURE, attempts: 2, stage: 'open' });
  const tries = await atOnce(4, () => alpha.post('/v1/sessions', work.attempt));
  expect(tries.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
  expect(await beta.post('/v1/sessions', work.attempt)).toMatchObject(problem(409, 'assignment-closed'));

  await ok(teacher.put(`${work.path}/members/${beta.id}`, { excused: true }));
  expect((await ok(teacher.get(`${work.path}/results`))).items).toMatchObject([
    { excused: false, allowance: { closesAt: FUTURE, attempts: 2 } },
    { excused: true },
  ]);
  await ok(teacher.delete(path));
  expect(await ok(alpha.get(work.path))).toMatchObject({ closesAt: PAST, attemptsLeft: 0, stage: 'closed' });
});

test('of two changes to one version, the second is refused', async () => {
  const { teacher, work } = await lesson();
  const etag = (await teacher.get(work.path)).headers.etag!;
  const saves = await atOnce(2, (index) => teacher.patch(work.path, { title: `Tab ${index}` }, { 'If-Match': etag }));
  expect(saves.map(({ status }) => status).sort()).toEqual([200, 412]);
  const [saved, now] = [saves.find(({ ok }) => ok)!, await teacher.get(work.path)];
  expect([now.body.title, now.headers.etag]).toEqual([saved.body.title, saved.headers.etag]);
  expect(now.headers.etag).not.toBe(etag);
});

test("an unranked assignment's games stay off the site's boards, and still have no advice", async () => {
  const { alpha, work } = await lesson({ ranked: false, preset: 'traditional' });
  const { session, path } = await begin(alpha, work.attempt);
  expect(session).toMatchObject({ ranked: false, unrankedReasons: ['assignment'] });
  expect(await alpha.get(`${path}/advice`)).toMatchObject(problem(403, 'forbidden'));
});

test('a preview is practice, at any time, and counts nowhere', async () => {
  const { teacher, work } = await lesson({ attempts: 1, opensAt: FUTURE, ranked: true });
  const before = await ok(teacher.get(`${work.path}/summary`));
  for (let count = 0; count < 2; count++) {
    const game = await begin(teacher, work.attempt);
    expect(game.session).toMatchObject({ assignmentId: work.id, unrankedReasons: ['practice'] });
    await ok(teacher.get(`${game.path}/advice`));
    await ok(game.move({ type: 'roll' }));
    await game.resign();
  }
  expect(await ok(teacher.get(`${work.path}/summary`))).toEqual(before);
  expect((await ok(teacher.get(`${work.path}/leaderboard`))).items).toEqual([]);
  await ok(teacher.patch(work.path, { game: 'deal-or-no-deal' }));
  await ok(teacher.patch(work.path, GOLF));
  const shared = { ...work.attempt, seats: withOpenSeats(1).seats };
  expect(await teacher.post('/v1/sessions', shared)).toMatchObject(invalid('seats'));
});

test("a unit is set in another class as it was given, at the same hour after the clocks' change", async () => {
  const site = await newSite({ timeZone: 'Europe/London' });
  const [first, second] = [await newClass(site), await newClass(site)];
  await first.assign({ title: 'One', attempts: 3, ranked: false, opensAt: '2027-03-22T09:00:00Z' });
  const two = await first.assign({ title: 'Two', rules: { rounds: 2 }, showTheory: false });
  const unit = await ok(site.get(`${first.path}/unit`));
  const { items } = await ok(site.post(`${second.path}/unit`, { ...unit, shiftDays: 7 }));
  expect(items).toMatchObject([
    { title: 'One', classId: second.id, attempts: 3, ranked: false, opensAt: '2027-03-29T08:00:00.000Z' },
    { title: 'Two', rules: { rounds: 2 }, showTheory: false, opensAt: null },
  ]);
  const part = await ok(site.get(`${first.path}/unit?assignmentIds=${two.id}`));
  expect(part).toEqual({ version: 1, title: 'Year 7', assignments: [unit.assignments[1]] });
  expect(await site.get(`${second.path}/unit?assignmentIds=${two.id}`)).toMatchObject(problem(404, 'not-found'));

  const spoilt = { ...unit, assignments: [unit.assignments[0], { ...unit.assignments[1], preset: 'nothing' }] };
  expect(await site.post(`${second.path}/unit`, spoilt)).toMatchObject(invalid('assignments.1.preset'));
  expect(await site.post(`${second.path}/unit`, { ...unit, version: 2 })).toMatchObject(invalid('version'));
  expect((await ok(site.get(`${second.path}/assignments`))).items).toHaveLength(2);
});
