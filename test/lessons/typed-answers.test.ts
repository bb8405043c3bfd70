import { expect, test } from '@jest/globals';
import { invalid, ok, signUp } from '../support/api/client.js';
import { lessonAsking } from '../support/scenarios/lessons.js';
import { GOLF } from '../support/scenarios/play.js';

const asking = (fields: object) => ({ kind: 'number', prompt: 'How likely?', ...fields });

test.each<[object, string[], string[]]>([
  [{ answer: '4651/7776' }, ['60%', '0.6', '0.60', '59%', '59.8%'], ['61%', '3/5']],
  [{ answer: '0.1995' }, ['20%', '0.2', '19%'], ['21%', '1/5']],
  [{ answer: '30.12' }, ['30', '30.1'], ['31']],
  [{ answer: '216' }, ['216.0'], ['210', '220']],
  [{ answer: '1/3' }, ['0.3...', '0.3…', '0.3 recurring', '0.3r', '0,3 periódico'], ['0.3']],
  [{ answer: '1/6' }, ['0.16\u0307', '0.1(6)', 'P(7) = 1/6', '1/6 = 0.167', '6/36 = 16.7%'], ['0.2', '1/5']],
  [{ answer: '0.09761372' }, ['0.0976...', '10%'], ['0.09']],
  [{ answer: '0.142857...' }, ['1/7', '0.14'], ['1/6']],
  [{ answer: '0.3...' }, ['1/3', '0.33'], ['0.3']],
  [{ answer: '28/3' }, ['9.3 repeating'], ['9']],
  [{ answer: '1000000' }, ['1 million', '£1,000,000', '1 Mio. €', '1 million d’euros', '١ مليون'], ['1 thousand']],
  [{ answer: '25%', tolerance: '2%' }, ['23%', '0.26', '1/4'], ['99%', '1/2', '0.3']],
])('for %j, these are right: %j; and these are wrong: %j', async (fields, right, wrong) => {
  const teacher = await signUp();
  const markedRight = [];
  for (const value of [...right, ...wrong]) {
    const { correct } = await ok(teacher.post('/v1/questions/try', { ...GOLF, question: asking(fields), value }));
    if (correct) markedRight.push(value);
  }
  expect(markedRight).toEqual(right);
});

test('text that could be two numbers is refused with the reason, and uses up nothing', async () => {
  const { alpha, answer } = await lessonAsking([asking({ answer: '28/3' })]);
  const reasons = { '9,333...': /two different numbers/, '28/3 = 12': /two sides/, '9 mil': /not a number/ };
  for (const [typed, reason] of Object.entries(reasons))
    expect(await answer(alpha, 0, typed)).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(reason) },
    });
  expect(await ok(answer(alpha, 0, '9,333...', { 'Accept-Language': 'de' }))).toMatchObject({ correct: true });
});

test("a Spanish teacher's 2 mil is two thousand for a pupil who reads English", async () => {
  const { teacher, alpha, work } = await lessonAsking([]);
  const body = { questions: [asking({ answer: '2 mil' })] };
  const { questions } = await ok(teacher.patch(work.path, body, { 'Accept-Language': 'es' }));
  expect(await ok(alpha.put(`${work.path}/answers/${questions[0].id}`, { value: '2,000' }))).toMatchObject({
    correct: true,
  });
});

test('a percentage is a tolerance only for a chance, and trying a question shows what it accepts', async () => {
  const teacher = await signUp();
  const tried = (question: object) => teacher.post('/v1/questions/try', { ...GOLF, question });
  expect((await ok(tried(asking({ answer: '25%', tolerance: '2%' })))).accepted).toEqual({ from: 0.23, to: 0.27 });
  expect(await tried(asking({ answer: 370, tolerance: '2%' }))).toMatchObject(invalid('tolerance'));
  await ok(tried({ kind: 'position', position: { open: [7] }, ask: 'hits', tolerance: '1%' }));
});

test('a pupil is told when an answer must be exact', async () => {
  const { alpha, work } = await lessonAsking([asking({ answer: '1/6', tolerance: 0 }), asking({ answer: '1/6' })]);
  const { questions } = await ok(alpha.get(work.path));
  expect(questions.map(({ mustBeExact }: any) => mustBeExact)).toEqual([true, undefined]);
});
