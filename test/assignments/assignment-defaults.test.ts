import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { invalid, ok, problem, signUp } from '../support/api/client.js';
import { giveUp, GOLF, playGame, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';
import { lesson, newClass } from '../support/scenarios/school.js';

const [PAST, SOON, LATER] = ['2020-01-06T09:00:00.000Z', '2090-01-06T09:00:00.000Z', '2090-01-13T09:00:00.000Z'];
const AS_CSV = { Accept: 'text/csv' };

test.each([
  [TRADITIONAL, 'decisions'],
  [GOLF, 'best'],
  [TEN_CASES, 'best'],
])('an assignment of %j is unranked, and its leaderboard is by %s', async (setUp, metric) => {
  const { teacher, work } = await lesson(setUp);
  expect(await ok(teacher.get(work.path))).toMatchObject({ ranked: false, metric });
});

test('a leaderboard of choices gives way when the rules no longer leave any', async () => {
  const { teacher, work } = await lesson(TRADITIONAL);
  expect((await ok(teacher.patch(work.path, { preset: 'golf' }))).metric).toBe('best');
});

test.each([{}, { games: 1 }])(
  'with %j, one game played to its end finishes the work and gives a mean',
  async (games) => {
    const { teacher, alpha, beta, work } = await lesson({ ...TRADITIONAL, attempts: 3, ...games });
    await playGame(alpha, work.attempt);
    await giveUp(beta, work.attempt);
    const { items } = await ok(teacher.get(`${work.path}/results`));
    expect(items.map(({ status }: any) => status)).toEqual(['finished', 'in-progress']);
    expect((await ok(teacher.get(`${work.path}/leaderboard`))).items).toHaveLength(2);
  },
);

test("an allowance never leaves a pupil with less than the class's terms", async () => {
  const { teacher, alpha, work } = await lesson({ attempts: 1, closesAt: PAST });
  await ok(teacher.put(`${work.path}/members/${alpha.id}`, { closesAt: SOON, attempts: 2 }));
  await ok(teacher.patch(work.path, { closesAt: LATER, games: 3, attempts: 3 }));
  expect(await ok(alpha.get(work.path))).toMatchObject({ closesAt: LATER, attemptsLeft: 3 });
  await ok(teacher.put(`${work.path}/members/${alpha.id}`, { closesAt: SOON, attempts: 2, excused: true }));
  await ok(teacher.patch(work.path, { closesAt: null, attempts: null }));
  expect(await ok(alpha.get(work.path))).toMatchObject({ closesAt: null, attemptsLeft: null });
});

describe('files', () => {
  test('the results always have the same columns', async () => {
    const { teacher, alpha, work } = await lesson();
    const headings = async (query = '') =>
      (await teacher.get(`${work.path}/results${query}`, AS_CSV)).text.split('\r')[0];
    const before = await headings();
    expect(before).toMatch(/,sessionIds,mark,namesake,reference,excused$/);
    await ok(teacher.put(`${work.path}/members/${alpha.id}`, { excused: true }));
    expect([await headings(), (await headings('?locale=de'))!.replaceAll(';', ',')]).toEqual([before, before]);
  });

  test('the gradebook shows who is excused, under headings that all differ', async () => {
    const { teacher, maths, alpha, work } = await lesson();
    for (const title of ['monday', 'Monday (2)', 'Name']) await maths.assign({ title });
    await ok(teacher.put(`${work.path}/members/${alpha.id}`, { excused: true }));
    expect(parse((await teacher.get(`${maths.path}/gradebook`, AS_CSV)).text, { bom: true })).toEqual([
      ['name', 'reference', 'Monday', 'monday (3)', 'Monday (2)', 'Name (2)'],
      ['Alpha', '', 'EX', '', '', ''],
      ['Beta', '', '', '', '', ''],
    ]);
  });
});

describe('a unit', () => {
  test('hides the theory of a lesson that has been taught, and of no other', async () => {
    const { teacher, maths, work } = await lesson({ showTheory: false });
    await maths.assign();
    await ok(teacher.patch(work.path, { showTheory: true }));
    const { assignments } = await ok(teacher.get(`${maths.path}/unit`));
    expect(assignments.map(({ showTheory }: any) => showTheory)).toEqual([false, true]);
  });

  test("keeps a lesson at nine across a change of the clocks in the teacher's zone", async () => {
    const { teacher, maths } = await lesson({ opensAt: '2027-03-22T09:00:00Z' });
    const unit = { ...(await ok(teacher.get(`${maths.path}/unit`))), shiftDays: 7 };
    const { items } = await ok(teacher.post(`${maths.path}/unit`, { ...unit, timeZone: 'Europe/London' }));
    expect(items[0].opensAt).toBe('2027-03-29T08:00:00.000Z');
    expect(await teacher.post(`${maths.path}/unit`, { ...unit, timeZone: 'London' })).toMatchObject(
      invalid('timeZone'),
    );
  });

  test('can be set again whatever times were accepted', async () => {
    const { teacher, maths, work } = await lesson({ closesAt: '9000-01-01T00:00:00+01:00' });
    expect(await teacher.patch(work.path, { closesAt: '8999-12-31T23:59:59-12:00' })).toMatchObject(
      invalid('closesAt'),
    );
    const unit = await ok(teacher.get(`${maths.path}/unit`));
    await ok(teacher.post(`${maths.path}/unit`, unit));
    expect(await teacher.post(`${maths.path}/unit`, { ...unit, shiftDays: 1 })).toMatchObject(invalid('closesAt'));
  });

  test('that would be too large to set is refused, and a part of it is not', async () => {
    const teacher = await signUp();
    const maths = await newClass(teacher);
    const questions = Array(20).fill({ kind: 'text', prompt: '🎲'.repeat(2000), explanation: '🎲'.repeat(2000) });
    const ids = [];
    for (let count = 0; count < 7; count++) ids.push((await maths.assign({ questions })).id);
    expect(await teacher.get(`${maths.path}/unit`)).toMatchObject(problem(409, 'limit-reached'));
    await ok(
      teacher.post(`${maths.path}/unit`, await ok(teacher.get(`${maths.path}/unit?assignmentIds=${ids.slice(1)}`))),
    );
  });
});
