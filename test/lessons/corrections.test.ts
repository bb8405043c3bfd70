import { describe, expect, test } from '@jest/globals';
import { invalid, ok, problem } from '../support/api/client.js';
import { lessonAsking } from '../support/scenarios/lessons.js';
import { giveUp, playGame } from '../support/scenarios/play.js';

const [PAST, FUTURE] = ['2020-01-06T09:00:00.000Z', '2090-01-06T09:00:00.000Z'];
const NUMBER = { kind: 'number', prompt: 'How many?', answer: 7 };
const CHOICE = { kind: 'choice', prompt: 'Which?', options: ['Two', 'Seven'], answer: 0 };

async function answeredLesson(questions: object[], terms: object = {}) {
  const made = await lessonAsking(questions, { games: 0, ...terms });
  const marks = async () =>
    (await ok(made.teacher.get(`${made.work.path}/results`))).items.map(({ mark }: any) => mark);
  const change = (body: object) => made.teacher.patch(made.work.path, body);
  return { ...made, marks, change };
}

describe('correcting an answered question', () => {
  test('marks each answer again by what it meant in its own language', async () => {
    const { alpha, beta, answer, set, marks, change } = await answeredLesson([NUMBER]);
    await ok(answer(alpha, 0, '1,250'));
    await ok(answer(beta, 0, '1,250', { 'Accept-Language': 'de' }));
    await ok(change({ questions: [{ ...set[0], answer: 1250 }] }));
    expect(await marks()).toEqual([100, 0]);
    await ok(change({ questions: [{ ...set[0], answer: 1.25 }] }));
    expect(await marks()).toEqual([0, 100]);
  });

  test('still holds a fraction to be exact, until there is a tolerance', async () => {
    const { alpha, beta, answer, set, marks, change } = await answeredLesson([NUMBER]);
    await ok(answer(alpha, 0, '3/5'));
    await ok(answer(beta, 0, '0.6'));
    await ok(change({ questions: [{ ...set[0], answer: 0.598 }] }));
    expect(await marks()).toEqual([0, 100]);
    await ok(change({ questions: [{ ...set[0], answer: 0.598, tolerance: '1%' }] }));
    expect(await marks()).toEqual([100, 100]);
  });

  test('works for an option, on closed work, and can take the right answer away', async () => {
    const { alpha, answer, set, marks, change } = await answeredLesson([CHOICE]);
    await ok(answer(alpha, 0, 1));
    await ok(change({ closesAt: PAST }));
    await ok(change({ questions: [{ ...set[0], answer: undefined }] }));
    expect(await marks()).toEqual([null, null]);
    await ok(change({ questions: [{ ...set[0], answer: 1 }] }));
    expect(await marks()).toEqual([100, null]);
  });
});

test('an answered question is removed only by its id, and its answers leave the mark', async () => {
  const { teacher, alpha, answer, set, work, marks, change } = await answeredLesson([NUMBER, CHOICE]);
  await ok(answer(alpha, 0, 7));
  await ok(answer(alpha, 1, 1));
  expect(await change({ questions: [set[1]] })).toMatchObject(problem(409, 'assignment-played'));
  expect(await change({ questions: set, removeQuestions: [set[0].id] })).toMatchObject(invalid('removeQuestions'));
  expect(await marks()).toEqual([50, null]);
  // The second is a retry after a lost answer.
  for (let count = 0; count < 2; count++)
    expect((await ok(change({ removeQuestions: [set[0].id] }))).questions).toEqual([set[1]]);
  expect(await marks()).toEqual([0, null]);
  expect((await ok(teacher.get(`${work.path}/answers`))).items).toMatchObject([{ questionId: set[1].id }]);
});

describe('on closed work', () => {
  test('no marked question can be added, unless the same change reopens it', async () => {
    const { set, change } = await answeredLesson([{ ...NUMBER, answer: undefined }], { closesAt: PAST });
    for (const questions of [[...set, CHOICE], [{ ...set[0], answer: 7 }]])
      expect(await change({ questions })).toMatchObject(problem(409, 'assignment-closed'));
    await ok(change({ questions: [...set, { kind: 'text', prompt: 'Why?' }] }));
    await ok(change({ questions: [...set, CHOICE], closesAt: FUTURE }));
  });

  test('no more games can be asked of pupils who have a mark', async () => {
    const { alpha, answer, change } = await answeredLesson([NUMBER]);
    await ok(answer(alpha, 0, 7));
    await ok(change({ closesAt: PAST }));
    expect(await change({ games: 1 })).toMatchObject(problem(409, 'assignment-closed'));
  });

  test('an answer is cleared only for a pupil who has been given more time', async () => {
    const { teacher, alpha, answer, pathOf, work, marks, change } = await answeredLesson([NUMBER]);
    await ok(answer(alpha, 0, 7));
    await ok(change({ closesAt: PAST }));
    const clear = () => teacher.delete(`${pathOf(0)}?playerId=${alpha.id}`);
    expect(await clear()).toMatchObject(problem(409, 'assignment-closed'));
    expect(await marks()).toEqual([100, null]);
    await ok(teacher.put(`${work.path}/members/${alpha.id}`, { closesAt: FUTURE }));
    await ok(clear());
    expect(await ok(answer(alpha, 0, 8))).toMatchObject({ correct: false });
  });
});

test('an answer is kept if its pupil has too few attempts left to reach the question again', async () => {
  const questions = [{ ...NUMBER, when: 'after' }];
  const { teacher, alpha, answer, pathOf, work, change } = await answeredLesson(questions, { games: 1, attempts: 2 });
  await giveUp(alpha, work.attempt);
  await playGame(alpha, work.attempt);
  await ok(answer(alpha, 0, 7));
  await ok(change({ games: 2 }));
  const clear = () => teacher.delete(`${pathOf(0)}?playerId=${alpha.id}`);
  expect(await clear()).toMatchObject(problem(409, 'assignment-closed'));
  await ok(change({ attempts: 3 }));
  await ok(clear());
});
