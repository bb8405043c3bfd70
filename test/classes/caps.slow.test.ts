import { expect, test } from '@jest/globals';
import { inTwenties, ok, problem, signUp } from '../support/api/client.js';
import { TEN_CASES } from '../support/scenarios/play.js';
import { lesson, newClass } from '../support/scenarios/school.js';

test('a pupil may join 200 classes, and leaving one makes room', async () => {
  const [teacher, pupil] = [await signUp(), await signUp()];
  const classes = await inTwenties(200, () => newClass(teacher));
  await inTwenties(200, (index) => ok(classes[index]!.join(pupil, 'Alpha')));
  const last = await newClass(await signUp());
  expect(await last.join(pupil, 'Alpha')).toMatchObject(problem(409, 'limit-reached'));
  await ok(classes[0]!.join(pupil, 'Alpha'));
  await ok(pupil.delete(`${classes[0]!.path}/members/${pupil.id}`));
  await ok(last.join(pupil, 'Alpha'));
});

test('a class may have 1,000 assignments, and deleting one makes room', async () => {
  const { teacher, maths, work } = await lesson();
  await inTwenties(999, () => maths.assign());
  const oneMore = () => teacher.post(`${maths.path}/assignments`, { title: 'One more', ...TEN_CASES });
  expect(await oneMore()).toMatchObject(problem(409, 'limit-reached'));
  await ok(teacher.delete(work.path));
  await ok(oneMore());
});
