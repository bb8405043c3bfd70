import { expect, test } from '@jest/globals';
import { atOnce, invalid, ok, problem, signUp } from '../support/api/client.js';
import { lesson, newClass, newSite } from '../support/scenarios/school.js';

const FORBIDDEN = problem(403, 'forbidden');

test("a new site's players can neither make a class nor erase themselves, but can be made teachers", async () => {
  const site = await newSite();
  const [teacher, colleague] = [await site.signIn('teacher'), await site.signIn('colleague')];
  expect(await ok(site.get('/v1/site'))).toMatchObject({ playersMayTeach: false, playersMayErase: false });
  expect(await teacher.post('/v1/classes', { name: 'Mine' })).toMatchObject(FORBIDDEN);
  expect(await teacher.delete('/v1/players/me')).toMatchObject(FORBIDDEN);

  const { id } = await ok(site.post('/v1/classes', { name: 'Year 7', teacherExternalId: 'teacher' }));
  const { code } = await ok(teacher.post(`/v1/classes/${id}/invitations`));
  expect(await ok(colleague.post('/v1/invitations/accept', { code }))).toMatchObject({ role: 'teacher' });
  expect(await teacher.post('/v1/classes', { name: 'Mine' })).toMatchObject(FORBIDDEN);
  await ok(site.patch('/v1/site', { playersMayTeach: true }));
  await newClass(teacher);
});

test('a list that names a teacher of the class adds nobody, and says which entry it is', async () => {
  const site = await newSite();
  await Promise.all([site.signIn('teacher'), site.signIn('pupil')]);
  const { id } = await ok(site.post('/v1/classes', { name: 'Year 7', teacherExternalId: 'teacher' }));
  const members = `/v1/classes/${id}/members`;
  expect(await site.post(members, { externalIds: ['pupil', 'teacher'] })).toMatchObject(invalid('externalIds.1'));
  expect((await ok(site.get(members))).items).toEqual([]);
});

test('a teacher of the class can be neither moved up nor restored into it', async () => {
  const { teacher, maths, alpha, beta } = await lesson();
  const next = await newClass(teacher);
  await next.addTeacher(alpha);
  expect(await teacher.post(`${next.path}/members`, { playerIds: [alpha.id] })).toMatchObject(invalid('playerIds.0'));

  await ok(teacher.delete(`${maths.path}/members/${beta.id}`));
  await maths.addTeacher(beta);
  expect((await ok(teacher.get(`${maths.path}/removed-members`))).items).toEqual([]);
  expect(await teacher.post(`${maths.path}/removed-members/${beta.id}/restore`)).toMatchObject(FORBIDDEN);
});

test('one who joins while accepting an invitation ends up only a teacher', async () => {
  const teacher = await signUp();
  const maths = await newClass(teacher);
  await atOnce(8, async () => {
    const [colleague, code] = [await signUp(), await maths.invite()];
    await Promise.all([ok(colleague.post('/v1/invitations/accept', { code })), ok(maths.join(colleague))]);
  });
  expect((await ok(teacher.get(`${maths.path}/members`))).items).toEqual([]);
  expect((await ok(teacher.get(`${maths.path}/teachers`))).items).toHaveLength(9);
});
