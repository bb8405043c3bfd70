import { describe, expect, test } from '@jest/globals';
import { type Client, ok } from '../support/api/client.js';
import { watchSnapshots } from '../support/api/stream.js';
import { followFeed, listPeople, newRosterClass } from '../support/scenarios/feed.js';
import { lessonAsking } from '../support/scenarios/lessons.js';
import { GOLF } from '../support/scenarios/play.js';
import { newSite, resultsFile } from '../support/scenarios/school.js';

const NUMBER = { kind: 'number', prompt: 'How likely is 7?', answer: '1/6' };
const WRITTEN = { kind: 'text', prompt: 'Why?', marked: true };
const OPINION = { kind: 'text', prompt: 'Did you enjoy it?' };

async function lessonToMark(questions: object[], terms: object = {}) {
  const made = await lessonAsking(questions, { games: 0, ...terms });
  const { teacher, alpha, work, pathOf } = made;
  const judge = (index: number, feedback: object, pupil: { id: string } = alpha) =>
    teacher.put(`${pathOf(index)}/feedback?playerId=${pupil.id}`, feedback);
  const readRow = async () => (await ok(teacher.get(`${work.path}/results`))).items[0];
  const readAnswers = async (reader: Client = alpha) => (await ok(reader.get(`${work.path}/answers`))).items;
  return { ...made, judge, readRow, readAnswers };
}

describe('a verdict', () => {
  test('takes the place of the automatic mark everywhere, until it is withdrawn', async () => {
    const { teacher, maths, alpha, work, answer, judge, readRow, readAnswers } = await lessonToMark([NUMBER, NUMBER]);
    await ok(answer(alpha, 0, '0.2'));
    await ok(answer(alpha, 1, '1/6'));
    const judged = { correct: true, verdict: true, comment: 'Near enough' };
    expect(await ok(judge(0, { correct: true, comment: 'Near enough' }))).toMatchObject(judged);
    expect(await readAnswers()).toMatchObject([judged, { correct: true, verdict: null, comment: null }]);
    expect(await readRow()).toMatchObject({ mark: 100, answers: [{ correct: true }, { correct: true }] });
    expect((await ok(alpha.get(work.path))).mark).toBe(100);
    expect((await ok(teacher.get(`${maths.path}/gradebook`))).items[0].marks).toMatchObject([{ mark: 100 }]);
    expect((await resultsFile(teacher, work)).text).toMatch(/Alpha.*,100,/);
    expect((await ok(alpha.get('/v1/players/me/export'))).answers[0]).toMatchObject(judged);

    expect(await ok(judge(0, { correct: null }))).toMatchObject({
      correct: false,
      verdict: null,
      comment: 'Near enough',
    });
    await ok(judge(1, { correct: false }));
    expect((await readRow()).mark).toBe(0);
    expect(await ok(judge(1, { comment: ' ' }))).toMatchObject({ verdict: false, comment: null });
  });

  test('decides how many answers the class’s summary counts as right', async () => {
    const { teacher, alpha, beta, work, answer, judge } = await lessonToMark([NUMBER, WRITTEN]);
    await ok(answer(alpha, 0, '0.2'));
    await ok(answer(beta, 0, '1/6'));
    for (const pupil of [alpha, beta]) await ok(answer(pupil, 1, 'Luck'));
    await ok(judge(0, { correct: true }));
    await ok(judge(0, { correct: false }, beta));
    await ok(judge(1, { correct: true }));
    expect((await ok(teacher.get(`${work.path}/summary`))).questions).toMatchObject([
      {
        answers: [
          { typed: '1/6', right: 0 },
          { typed: '0.2', right: 1 },
        ],
      },
      { answers: [{ value: 'Luck', count: 2, right: 1 }] },
    ]);
  });

  test('outlasts a correction of its question, and counts only while that is marked', async () => {
    const { teacher, alpha, work, set, answer, judge, readRow } = await lessonToMark([NUMBER, WRITTEN, NUMBER]);
    for (const index of [0, 1, 2]) await ok(answer(alpha, index, '0.5'));
    for (const index of [0, 1]) await ok(judge(index, { correct: true }));
    async function change(number: object, written: object) {
      await ok(teacher.patch(work.path, { questions: [{ ...set[0], ...number }, { ...set[1], ...written }, set[2]] }));
      const { mark, answers } = await readRow();
      return [mark, ...answers.map(({ correct }: any) => correct)];
    }
    expect(await change({ answer: '1/36' }, {})).toEqual([67, true, true, false]);
    expect(await change({ answer: undefined }, { marked: false })).toEqual([0, null, null, false]);
    expect(await change({}, {})).toEqual([67, true, true, false]);
  });

  test('is hidden with the theory, though a comment is not, and the pupil’s stream tells of both', async () => {
    const { teacher, alpha, beta, work, set, answer, judge, readAnswers } = await lessonToMark([WRITTEN], {
      showTheory: false,
    });
    await ok(answer(alpha, 0, 'Luck'));
    const stream = await watchSnapshots(alpha, work);
    const { progressTag } = await stream.next();
    await ok(judge(0, { correct: false, comment: 'Count the ways' }));
    await stream.readUntil((snapshot) => snapshot.progressTag !== progressTag);
    await stream.close();
    const hidden = [{ correct: null, verdict: null, comment: 'Count the ways' }];
    expect(await readAnswers()).toMatchObject(hidden);
    expect((await ok(alpha.get('/v1/players/me/export'))).answers).toMatchObject(hidden);
    expect(await readAnswers(beta)).toEqual([]);
    await ok(teacher.put(`${work.path}/pace`, { revealed: [set[0].id] }));
    expect(await readAnswers()).toMatchObject([{ correct: false, verdict: false }]);
  });

  test('goes with a cleared answer, and can be given once the work is closed and archived', async () => {
    const { teacher, maths, alpha, work, pathOf, answer, judge, readRow } = await lessonToMark([WRITTEN]);
    await ok(answer(alpha, 0, 'Luck'));
    await ok(judge(0, { correct: false, comment: 'No' }));
    await ok(teacher.delete(`${pathOf(0)}?playerId=${alpha.id}`));
    expect(await ok(answer(alpha, 0, 'Six ways'))).toMatchObject({ awaitsMarking: true, verdict: null, comment: null });
    await ok(teacher.patch(work.path, { closesAt: '2020-01-06T09:00:00Z' }));
    await ok(teacher.patch(maths.path, { archived: true }));
    await ok(judge(0, { correct: true }));
    expect(await readRow()).toMatchObject({ mark: 100, status: 'finished' });
  });

  test('is refused for an unmarked question, a missing answer and a pupil who has left', async () => {
    const { teacher, maths, alpha, beta, answer, judge, readAnswers } = await lessonToMark([OPINION]);
    await ok(answer(alpha, 0, 'Yes'));
    const blames = (field: string) => ({ status: 400, body: { errors: [{ field }] } });
    expect(await judge(0, { correct: true, comment: 'Good' })).toMatchObject(blames('correct'));
    expect(await judge(0, { comment: 'x'.repeat(2001) })).toMatchObject(blames('comment'));
    expect(await readAnswers()).toMatchObject([{ comment: null, awaitsMarking: false }]);
    expect(await ok(judge(0, { comment: 'Good' }))).toMatchObject({ correct: null, comment: 'Good' });
    expect((await judge(0, { comment: 'Good' }, beta)).status).toBe(404);
    await ok(teacher.delete(`${maths.path}/members/${alpha.id}`));
    expect((await judge(0, { comment: 'Bye' })).status).toBe(404);
  });
});

describe('a marked written question', () => {
  test('earns nothing while it waits, and a site is not told that the work is finished', async () => {
    const site = await newSite();
    const maths = await newRosterClass(site, { members: listPeople('pupil-1') });
    const work = await maths.assign({ ...GOLF, games: 0, questions: [NUMBER, WRITTEN] });
    const [pupil, readNew] = [await site.signIn('pupil-1'), followFeed(site)];
    const [number, written] = work.questions.map(({ id }: any) => `${work.path}/answers/${id}`);
    const readMark = async () => (await readNew('mark.changed')).at(-1).data;
    await ok(pupil.put(number, { value: '1/6' }));
    expect(await ok(pupil.put(written, { value: 'Six ways' }))).toMatchObject({ correct: null, awaitsMarking: true });
    expect(await ok(pupil.get(work.path))).toMatchObject({ mark: 50, awaitingMarking: 1 });
    expect(await readMark()).toMatchObject({ mark: 50, status: 'awaiting-marking' });

    await ok(site.put(`${written}/feedback?playerId=${pupil.id}`, { correct: false }));
    expect(await readMark()).toMatchObject({ mark: 50, status: 'finished' });
    await ok(site.put(`${written}/feedback?playerId=${pupil.id}`, { correct: true }));
    expect(await readMark()).toMatchObject({ mark: 100, status: 'finished' });
    expect((await ok(pupil.get(work.path))).awaitingMarking).toBe(0);
  });

  test('may be made of one that has answers, travels in a unit, and must be of the kind `text`', async () => {
    const { teacher, maths, alpha, work, set, answer, readRow } = await lessonToMark([OPINION]);
    await ok(answer(alpha, 0, 'Yes'));
    await ok(teacher.patch(work.path, { questions: [{ ...set[0], marked: true }] }));
    expect(await readRow()).toMatchObject({ mark: 0, status: 'awaiting-marking' });
    const { items } = await ok(teacher.post(`${maths.path}/unit`, await ok(teacher.get(`${maths.path}/unit`))));
    expect(items[0].questions).toMatchObject([{ marked: true }]);
    const refusal = await teacher.patch(`/v1/assignments/${items[0].id}`, { questions: [{ ...NUMBER, marked: true }] });
    expect(refusal).toMatchObject({ status: 400, body: { errors: [{ field: expect.stringContaining('marked') }] } });
  });
});
