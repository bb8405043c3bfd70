import { expect, test } from '@jest/globals';
import { anyone, ok, signUp } from '../support/api/client.js';
import { newClass } from '../support/scenarios/school.js';

test('a card is current only while it signs in a member of this class', async () => {
  const teacher = await signUp();
  const [maths, other] = [await newClass(teacher), await newClass(teacher)];
  const [kept, replaced, removed, erased] = await Promise.all(['A', 'B', 'C', 'D'].map(maths.addPupil));
  const stranger = await other.addPupil('E');
  const [newCard] = (await ok(teacher.post(`${maths.path}/cards`, { playerIds: [replaced!.id] }))).items;
  await ok(teacher.delete(`${maths.path}/members/${removed!.id}`));
  await ok(teacher.delete(`${maths.path}/members/${erased!.id}?erase=true`));

  const signInCodes = [kept, newCard, replaced, removed, erased, stranger].map((card) => card.signInCode);
  expect(await ok(teacher.post(`${maths.path}/cards/check`, { signInCodes }))).toEqual({
    current: [true, true, false, false, false, false],
  });
  expect(await teacher.post(`${maths.path}/cards/check`, { signInCodes: [7] })).toMatchObject({ status: 400 });
});

test('checking a join code refuses a similar name only when asked to', async () => {
  const maths = await newClass(await signUp());
  await maths.addPupil('Chloé Dubois');
  const check = async (name: string, refuseSimilar?: boolean) =>
    (await anyone().post('/v1/classes/check-code', { code: maths.joinCode, name, refuseSimilar })).status;
  expect([await check('Chloe Dubois'), await check('Chloe Dubois', true), await check('Chloe Oak', true)]).toEqual([
    204, 409, 204,
  ]);
});
