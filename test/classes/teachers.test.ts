import { expect, test } from '@jest/globals';
import { atOnce, type Client, ok, problem, signUp } from '../support/api/client.js';
import { lesson, newClass, newSite } from '../support/scenarios/school.js';

const accept = (who: Client, code: string) => who.post('/v1/invitations/accept', { code });

test('an invitation lasts a week and makes an equal, to whom the class can be handed over', async () => {
  const { teacher, maths, work } = await lesson();
  const colleague = await signUp();
  const { code, expiresAt } = await ok(teacher.post(`${maths.path}/invitations`));
  expect((Date.parse(expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(7, 1);
  expect(await teacher.delete(`${maths.path}/teachers/${teacher.id}`)).toMatchObject(problem(409, 'last-teacher'));

  // Trying one's own link does not use it up.
  await ok(accept(teacher, code));
  const typed = { code: ` ${code.toLowerCase().replaceAll('-', ' ')}`, name: 'Cover' };
  expect(await ok(colleague.post('/v1/invitations/accept', typed))).toMatchObject({ id: maths.id, role: 'teacher' });
  expect((await ok(teacher.get(`${maths.path}/teachers`))).items).toEqual([
    { playerId: teacher.id, name: teacher.name },
    { playerId: colleague.id, name: 'Cover' },
  ]);

  const [hers, his] = [(await ok(colleague.post(`${maths.path}/invitations`))).code, await maths.invite()];
  await ok(teacher.delete(`${maths.path}/teachers/${teacher.id}`));
  expect(await teacher.get(work.path)).toMatchObject(problem(404, 'not-found'));
  expect(await accept(teacher, his)).toMatchObject(problem(404, 'not-found'));
  expect((await ok(colleague.get(`${work.path}/results`))).items).toHaveLength(2);
  await ok(accept(teacher, hers));
});

test('an invitation is used once, even in a race', async () => {
  const { teacher, maths } = await lesson();
  const [code, rivals] = [await maths.invite(), await atOnce(8, () => signUp())];
  const answers = await Promise.all(rivals.map((rival) => accept(rival, code)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(404)]);
  expect((await ok(teacher.get(`${maths.path}/teachers`))).items).toHaveLength(2);
});

test('of two teachers who leave at once, one stays', async () => {
  const { teacher, maths } = await lesson();
  const colleague = await signUp();
  await maths.addTeacher(colleague);
  const answers = await Promise.all([teacher, colleague].map((one) => one.delete(`${maths.path}/teachers/${one.id}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
});

test('a member who accepts stops being one, and cannot be erased by an equal', async () => {
  const { teacher, maths, alpha, beta } = await lesson();
  expect(await maths.addTeacher(alpha)).toMatchObject({ role: 'teacher', nameInClass: null, belongs: false });
  expect((await ok(alpha.get(`${maths.path}/members`))).items).toMatchObject([{ playerId: beta.id }]);
  expect(await teacher.delete(`${maths.path}/members/${alpha.id}?erase=true`)).toMatchObject({ status: 404 });
});

test('a class is erased with its last teacher, even if the last two go at once', async () => {
  const { teacher, maths, alpha } = await lesson();
  const others = await atOnce(2, () => signUp());
  for (const other of others) await maths.addTeacher(other);
  await ok(teacher.delete('/v1/players/me'));
  await ok(alpha.get(maths.path));
  await Promise.all(others.map((other) => ok(other.delete('/v1/players/me'))));
  expect(await alpha.get(maths.path)).toMatchObject(problem(404, 'not-found'));
});

test("the last teacher may leave a site's class, which its key then runs", async () => {
  const site = await newSite();
  await ok(site.patch('/v1/site', { playersMayTeach: true }));
  const teacher = await site.signIn('teacher');
  const maths = await newClass(teacher);
  await ok(teacher.delete(`${maths.path}/teachers/${teacher.id}`));
  expect((await ok(site.get(`${maths.path}/teachers`))).items).toEqual([]);
  await ok(accept(teacher, (await ok(site.post(`${maths.path}/invitations`))).code));
});
