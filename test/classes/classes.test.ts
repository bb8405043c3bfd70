import { describe, expect, test } from '@jest/globals';
import { anyone, atOnce, type Client, invalid, ok, pages, problem, signUp } from '../support/api/client.js';
import { giveUp } from '../support/scenarios/play.js';
import { lesson, newClass, newSite } from '../support/scenarios/school.js';

const NOT_FOUND = problem(404, 'not-found');
const FORBIDDEN = problem(403, 'forbidden');
const signIn = (code: string) => anyone().post('/v1/players/sign-in', { code });
const register = async (teacher: Client, { path }: { path: string }) =>
  (await pages(teacher, `${path}/members`)).flat().map(({ name }) => name);

describe('a join code', () => {
  test('works however it is typed, and joining again changes nothing', async () => {
    const { teacher, maths } = await lesson();
    const pupil = await signUp('Gamma');
    const code = ` ${maths.joinCode.toLowerCase().replace('-', ' ')} `;
    await atOnce(5, () => ok(pupil.post('/v1/classes/join', { code })));
    await ok(maths.join(pupil, 'Delta'));
    expect(await register(teacher, maths)).toEqual(['Alpha', 'Beta', 'Gamma']);
    expect((await ok(pupil.get('/v1/classes'))).items).toMatchObject([{ id: maths.id, joinCode: null }]);
    expect((await ok(teacher.get('/v1/classes'))).items).toMatchObject([{ id: maths.id, joinCode: maths.joinCode }]);
  });

  test('is refused once rotated or closed, and members stay', async () => {
    const { teacher, maths } = await lesson();
    const { joinCode: code } = await ok(teacher.post(`${maths.path}/join-code`));
    expect(await maths.join(await signUp())).toMatchObject(NOT_FOUND);
    await ok((await signUp('Gamma')).post('/v1/classes/join', { code }));
    await ok(teacher.delete(`${maths.path}/join-code`));
    expect(await (await signUp()).post('/v1/classes/join', { code })).toMatchObject(NOT_FOUND);
    expect(await register(teacher, maths)).toEqual(['Alpha', 'Beta', 'Gamma']);
  });
});

describe('a class list', () => {
  test('takes real names in any script, the same one twice, and keeps their order', async () => {
    const teacher = await signUp();
    const maths = await newClass(teacher);
    const names = ['Anusha', 'Harshit', 'Dickson', 'Fukuda', 'Wang', 'Wang', '小明', 'தமிழ் 🎲', '<b>'];
    const { items } = await ok(teacher.post(`${maths.path}/members`, { names: [...names, ' Zoe\u0308\r'] }));
    expect(await register(teacher, maths)).toEqual([...names, 'Zoë']);
    expect(items.map(({ name }: any) => name)).toEqual([...names, 'Zoë']);
    for (const { signInCode, playerId } of items) expect((await ok(signIn(signInCode))).id).toBe(playerId);
  });

  test.each(['', '  ', 'x'.repeat(41), 'a\0b', 'a\tb', '\ud800', 7, null, { name: 'Ada' }])(
    'with the entry %j adds nobody, and says which it is',
    async (bad) => {
      const teacher = await signUp();
      const maths = await newClass(teacher);
      const answer = await teacher.post(`${maths.path}/members`, { names: ['Alpha', 'Beta', bad, 'Gamma'] });
      expect(answer).toMatchObject(invalid('names.2'));
      expect(answer.body.detail).toContain('Entry 3');
      expect(await register(teacher, maths)).toEqual([]);
    },
  );

  test('fills a class to 1,000 and no further, even when pupils race for the last places', async () => {
    const { teacher, maths } = await lesson();
    const add = (count: number) => teacher.post(`${maths.path}/members`, { names: Array(count).fill('Pupil') });
    expect(await add(1001)).toMatchObject(invalid('names'));
    expect(await add(999)).toMatchObject(problem(409, 'limit-reached'));
    await ok(add(996));
    const late = await atOnce(6, () => signUp());
    const answers = await Promise.all(late.map((pupil) => maths.join(pupil)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409, 409, 409]);
    expect(await register(teacher, maths)).toHaveLength(1000);
  });

  test("of a site's own ids is for its key, whose rows alone carry them", async () => {
    const site = await newSite();
    const [teacher, pupil] = [await site.signIn('teacher'), await site.signIn('1', 'Alpha')];
    await (await newSite()).signIn('2');
    const { id } = await ok(site.post('/v1/classes', { name: 'Year 7', teacherExternalId: 'teacher' }));
    const members = `/v1/classes/${id}/members`;
    expect(await teacher.post(members, { externalIds: ['1'] })).toMatchObject(FORBIDDEN);
    expect(await site.post(members, { externalIds: ['1', '2'] })).toMatchObject(invalid('externalIds.1'));
    expect((await ok(site.get(members))).items).toEqual([]);
    await ok(site.post(members, { externalIds: ['1', '1'] }));
    expect((await ok(site.get(members))).items).toMatchObject([{ playerId: pupil.id, name: 'Alpha', externalId: '1' }]);
    expect((await teacher.get(members)).text).not.toContain('externalId');
  });
});

test('a teacher may have 200 classes', async () => {
  const teacher = await signUp();
  await atOnce(200, () => newClass(teacher));
  expect(await teacher.post('/v1/classes', { name: 'One more' })).toMatchObject(problem(409, 'limit-reached'));
});

describe('a pupil', () => {
  test('from the list gets a new sign-in code, and their old code and tokens end', async () => {
    const { teacher, maths, alpha } = await lesson();
    await ok(alpha.get('/v1/players/me'));
    const { signInCode } = await ok(teacher.post(`${maths.path}/members/${alpha.id}/sign-in-code`));
    for (const old of [await alpha.get('/v1/players/me'), await signIn(alpha.signInCode)])
      expect(old).toMatchObject(problem(401, 'unauthenticated'));
    expect((await ok(signIn(signInCode))).id).toBe(alpha.id);
  });

  test("with their own account, or another class's, is not the teacher's to sign in or erase", async () => {
    const { teacher, maths, beta } = await lesson();
    const { alpha: visitor } = await lesson();
    await ok(maths.join(visitor));
    for (const pupil of [beta, visitor]) {
      expect(await teacher.post(`${maths.path}/members/${pupil.id}/sign-in-code`)).toMatchObject(FORBIDDEN);
      expect(await teacher.delete(`${maths.path}/members/${pupil.id}?erase=true`)).toMatchObject(FORBIDDEN);
      await ok(pupil.get(maths.path));
    }
  });

  test('from the list can erase themselves only once they are out of the class', async () => {
    const { teacher, maths, alpha } = await lesson();
    const member = `${maths.path}/members/${alpha.id}`;
    expect(await alpha.delete('/v1/players/me')).toMatchObject(FORBIDDEN);
    await ok(teacher.delete(`${member}?erase=false`));
    expect(await teacher.post(`${member}/sign-in-code`)).toMatchObject(NOT_FOUND);
    expect(await alpha.get(maths.path)).toMatchObject(NOT_FOUND);
    await ok(alpha.delete('/v1/players/me'));
  });
});

test("a class's leaderboard ranks its present members by their names in class if it shares them, which no other board shows", async () => {
  const { teacher, maths, alpha, beta, work } = await lesson({ ranked: true });
  await ok(teacher.patch(maths.path, { shareNames: true }));
  const board = '/v1/leaderboards/shut-the-box/golf';
  await ok(teacher.patch(`${maths.path}/members/${alpha.id}`, { name: 'Ada Listed' }));
  const { session } = await giveUp(alpha, work.attempt);
  await Promise.all([giveUp(beta), giveUp(teacher), giveUp(await signUp())]);

  const names = async () => (await ok(alpha.get(`${board}?classId=${maths.id}`))).items.map(({ name }: any) => name);
  expect((await names()).sort()).toEqual(['Ada Listed', 'Beta']);
  const { entry } = await ok(alpha.get(`${board}/me?classId=${maths.id}`));
  expect(entry).toEqual({ rank: 1, playerId: alpha.id, name: 'Ada Listed', value: 78, games: 1 });

  const inPublic = (await pages(anyone(), board)).flat().find(({ playerId }) => playerId === alpha.id);
  expect([inPublic.name, session.seats[0].name]).toEqual([alpha.name, alpha.name]);
  expect(alpha.name).not.toMatch(/Ada Listed|Alpha/);

  await ok(teacher.delete(`${maths.path}/members/${beta.id}`));
  expect(await names()).toEqual(['Ada Listed']);
});

test('a pupil from the list can still be erased after they are removed', async () => {
  const { teacher, maths } = await lesson();
  const pupil = await maths.addPupil('Gamma');
  const path = `${maths.path}/members/${pupil.id}`;
  await ok(teacher.delete(path));
  await ok(pupil.get('/v1/players/me'));
  await ok(teacher.delete(`${path}?erase=true`));
  expect(await signIn(pupil.signInCode)).toMatchObject(problem(401, 'unauthenticated'));
});
