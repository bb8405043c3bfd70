import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import {
  admin,
  anyone,
  atOnce,
  client,
  invalid,
  ok,
  pages,
  problem,
  signUp,
  type Client,
} from '../support/api/client.js';
import { begin } from '../support/scenarios/play.js';
import { lesson, newClass, resultsFile } from '../support/scenarios/school.js';

const FORBIDDEN = problem(403, 'forbidden');
const signIn = (code: string) => anyone().post('/v1/players/sign-in', { code });
const enrol = (teacher: Client, { path }: { path: string }, ...pupils: { id: string }[]) =>
  teacher.post(`${path}/members`, { playerIds: pupils.map(({ id }) => id) });

test('a pupil who enters by code belongs to the class, and is one row however often they try', async () => {
  const { teacher, maths } = await lesson();
  const enter = (name: string) => anyone().post('/v1/classes/enter', { code: maths.joinCode, name });
  await ok(anyone().post('/v1/classes/check-code', { code: maths.joinCode }));
  const answers = await atOnce(5, (index) => enter(index % 2 ? 'Thư B' : 'thư  b'));
  expect(answers.map(({ body }) => body.code ?? 'in').sort()).toEqual(['in', ...Array(4).fill('name-taken')]);
  await ok(enter('Thu B'));
  const checked = anyone().post('/v1/classes/check-code', { code: maths.joinCode, name: 'ALPHA' });
  expect(await checked).toMatchObject(problem(409, 'name-taken'));

  const pupil = answers.find(({ ok }) => ok)!.body;
  expect(pupil).toMatchObject({ classId: maths.id, name: expect.stringMatching(/^\w+ \w+ \d\d$/) });
  expect(await ok(signIn(pupil.signInCode))).toMatchObject({ id: pupil.id });
  expect(await ok(client(pupil.token).get(maths.path))).toMatchObject({ role: 'member', belongs: true });
  expect((await ok(teacher.get(`${maths.path}/members`))).items).toHaveLength(4);
});

test('pupils who share a name are told apart in every list, on their cards and in the CSV', async () => {
  const { teacher, maths, alpha, work } = await lesson();
  const pupils = [
    { name: 'alpha', reference: 417 },
    { name: 'Gamma', reference: ' ' },
  ];
  const { items } = await ok(teacher.post(`${maths.path}/members`, { pupils }));
  expect(items).toMatchObject([
    { namesake: 2, reference: '417' },
    { namesake: null, reference: null },
  ]);
  for (const list of [`${maths.path}/members`, `${work.path}/results`])
    expect((await pages(teacher, list, 1)).flat().map(({ namesake }) => namesake)).toEqual([1, null, 2, null]);
  const rows: object[] = parse((await resultsFile(teacher, work)).text, { bom: true, columns: true });
  expect(rows[2]).toMatchObject({ name: 'alpha', namesake: '2', reference: '417' });
  await ok((await begin(alpha, work.attempt)).resign());
  expect((await ok(teacher.get(`${work.path}/leaderboard?metric=best`))).items).toMatchObject([
    { name: 'Alpha', namesake: 1 },
  ]);
  expect((await ok(teacher.post(`${maths.path}/cards`, { playerIds: [alpha.id] }))).items[0].namesake).toBe(1);

  const path = `${maths.path}/members/${items[0].playerId}`;
  expect(await ok(teacher.patch(path, { name: 'Delta' }))).toMatchObject({ namesake: null, reference: '417' });
  expect(await ok(teacher.patch(path, { reference: null }))).toMatchObject({ name: 'Delta', reference: null });
});

test('a full register of long names fits in one request, even with every letter escaped', async () => {
  const teacher = await signUp();
  const { path } = await newClass(teacher);
  const pupils = Array.from({ length: 1000 }, (_, index) => ({ name: 'Ж'.repeat(40), reference: `${index}` }));
  const body = JSON.stringify({ pupils }).replaceAll('Ж', '\\u0416');
  expect((await ok(teacher.post(`${path}/members`, body))).items).toHaveLength(1000);
  expect(await teacher.post(`${path}/members`, { pupils: [{ name: 'Alpha' }, {}] })).toMatchObject(invalid('pupils.1'));
  expect(await teacher.post(`${path}/members`, { names: Array(60_000).fill(0) })).toMatchObject(
    problem(413, 'too-large'),
  );
});

test('new cards are made all or none, and end the old ones', async () => {
  const { teacher, maths, alpha, beta } = await lesson();
  const gamma = await maths.addPupil('Gamma');
  expect(await teacher.post(`${maths.path}/cards`, { playerIds: [alpha.id, beta.id] })).toMatchObject(FORBIDDEN);
  await ok(signIn(alpha.signInCode));

  const { items } = await ok(teacher.post(`${maths.path}/cards`, { playerIds: [gamma.id, alpha.id] }));
  expect(items).toMatchObject([{ name: 'Gamma' }, { name: 'Alpha' }]);
  for (const [index, pupil] of [gamma, alpha].entries()) {
    expect([(await signIn(pupil.signInCode)).status, (await pupil.get('/v1/players/me')).status]).toEqual([401, 401]);
    expect(await ok(signIn(items[index].signInCode))).toMatchObject({ id: pupil.id });
  }
});

test('a pupil moves up with their card, and the oldest class that they belong to inherits them', async () => {
  const { teacher, maths, alpha, beta } = await lesson();
  const [joined, older, newer] = [await newClass(teacher), await newClass(teacher), await newClass(teacher)];
  await ok(joined.join(alpha));
  expect(await enrol(teacher, newer, alpha, beta)).toMatchObject(FORBIDDEN);
  for (const next of [newer, older])
    expect((await ok(enrol(teacher, next, alpha))).items).toMatchObject([
      { name: 'Alpha', belongs: true, madeByClass: false, signInCode: null },
    ]);
  await ok(signIn(alpha.signInCode));
  expect(await alpha.delete(`${newer.path}/members/${alpha.id}`)).toMatchObject(FORBIDDEN);
  expect(await teacher.delete(`${older.path}/members/${alpha.id}?erase=true`)).toMatchObject(FORBIDDEN);

  const maker = async () => (await ok(alpha.get('/v1/players/me/export'))).player.madeByClassId;
  for (const [deleted, heir] of [
    [maths, older],
    [older, newer],
  ] as const) {
    await ok(teacher.delete(deleted.path));
    expect(await maker()).toBe(heir.id);
  }
  expect(await alpha.delete('/v1/players/me')).toMatchObject(FORBIDDEN);
  await ok(teacher.delete(newer.path));
  expect(await maker()).toBeNull();
  expect(await teacher.post(`${joined.path}/cards`, { playerIds: [alpha.id] })).toMatchObject(FORBIDDEN);
  await ok(alpha.delete('/v1/players/me'));
});

test("a join code gives a teacher no powers, and the makers of an account can end a cover teacher's", async () => {
  const { teacher, maths, alpha } = await lesson();
  const cover = await signUp();
  const [club, other] = [await newClass(cover), await newClass(cover)];
  await ok(club.join(alpha));
  expect(await enrol(cover, other, alpha)).toMatchObject(FORBIDDEN);
  expect(await teacher.delete(`${club.path}/members/${alpha.id}`)).toMatchObject({ status: 404 });

  await maths.addTeacher(cover);
  await ok(enrol(cover, other, alpha));
  await ok(teacher.delete(`${maths.path}/teachers/${cover.id}`));
  expect((await ok(teacher.get(`${maths.path}/members/${alpha.id}/enrolments`))).items).toMatchObject([
    { classId: other.id },
  ]);
  expect(await cover.get(`${other.path}/members/${alpha.id}/enrolments`)).toMatchObject(FORBIDDEN);
  await ok(teacher.delete(`${other.path}/members/${alpha.id}`));
  expect(await cover.post(`${other.path}/cards`, { playerIds: [alpha.id] })).toMatchObject({ status: 404 });
});

test('locked names hold those who belong, and a nickname holds anyone', async () => {
  const { teacher, maths, alpha, beta } = await lesson();
  const rename = (pupil: Client) => pupil.patch('/v1/players/me', { name: 'Rude' });
  expect(await rename(alpha)).toMatchObject(FORBIDDEN);
  await ok(teacher.patch(maths.path, { lockNames: false }));
  await ok(rename(alpha));
  await ok(teacher.patch(maths.path, { lockNames: true }));
  expect(await rename(alpha)).toMatchObject(FORBIDDEN);
  expect(await alpha.post('/v1/players/me/sign-in-code')).toMatchObject(FORBIDDEN);
  await ok(rename(beta));

  const { name } = await ok(teacher.post(`${maths.path}/members/${beta.id}/nickname`));
  expect(name).not.toBe('Rude');
  expect(await rename(beta)).toMatchObject(FORBIDDEN);
  expect(await ok(beta.get('/v1/players/me'))).toMatchObject({ name });
  await ok(beta.post('/v1/players/me/sign-in-code'));
  await ok(beta.delete(`${maths.path}/members/${beta.id}`));
  await ok(rename(beta));
  await ok(admin().post(`/v1/players/${beta.id}/nickname`));
  expect(await rename(beta)).toMatchObject(FORBIDDEN);
});

test('signing out the others keeps this token and the card', async () => {
  const { alpha } = await lesson();
  const other = client((await ok(signIn(alpha.signInCode))).token);
  await ok(other.get('/v1/players/me'));
  await ok(alpha.post('/v1/players/me/sign-out-others'));
  expect([(await alpha.get('/v1/players/me')).status, (await other.get('/v1/players/me')).status]).toEqual([200, 401]);
});

test('an archived class keeps its results, takes no attempts or members, and is listed apart', async () => {
  const { teacher, maths, alpha, work } = await lesson();
  const game = await begin(alpha, work.attempt);
  await ok(teacher.patch(maths.path, { archived: true }));
  await ok(game.resign());
  expect(await alpha.post('/v1/sessions', work.attempt)).toMatchObject(problem(409, 'assignment-closed'));
  for (const refused of [
    maths.join(await signUp()),
    anyone().post('/v1/classes/enter', { code: maths.joinCode, name: 'Gamma' }),
    teacher.post(`${maths.path}/members`, { names: ['Gamma'] }),
  ])
    expect(await refused).toMatchObject(problem(409, 'class-archived'));
  expect((await ok(teacher.get(`${work.path}/results`))).items[0]).toMatchObject({ attempts: 1, best: 78 });
  expect((await ok(teacher.get('/v1/classes'))).items).toEqual([]);
  expect((await ok(alpha.get('/v1/classes?archived=true'))).items).toMatchObject([{ id: maths.id }]);
  await ok(enrol(teacher, await newClass(teacher), alpha));
});
