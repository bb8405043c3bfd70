import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sum } from '../../src/domain/numbers.js';
import { ok, problem } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { lessonAsking } from '../support/scenarios/lessons.js';
import { begin, TRADITIONAL } from '../support/scenarios/play.js';
import { lesson } from '../support/scenarios/school.js';

const [PAST, FUTURE] = ['2020-01-06T09:00:00.000Z', '2090-01-06T09:00:00.000Z'];
const CONTEST = { ...TRADITIONAL, attempts: 2, hardClose: true, sameDice: true };

test('a contest that closed before anyone played takes a new date, with new dice', async () => {
  const { teacher, alpha, work } = await lesson({ ...CONTEST, closesAt: PAST });
  await until(async () => (await ok(alpha.get(work.path))).final);
  const [shownSeed] = (await ok(alpha.get(work.path))).seeds;
  expect(await ok(teacher.patch(work.path, { closesAt: FUTURE, games: 2 }))).toMatchObject({
    final: false,
    seeds: null,
    stage: 'open',
    gamesForAMean: 2,
  });
  const { session } = await begin(alpha, work.attempt);
  expect(session.fairness.commitment).not.toBe(createHash('sha256').update(shownSeed).digest('hex'));
  await ok(teacher.patch(work.path, { closesAt: PAST }));
  expect(await teacher.patch(work.path, { closesAt: FUTURE })).toMatchObject(problem(409, 'assignment-closed'));
});

test('a hard close that has passed can be lifted, but not once a pupil has answered', async () => {
  const questions = [{ kind: 'text', prompt: 'Why?' }];
  const { teacher, alpha, answer, work } = await lessonAsking(questions, { hardClose: true, closesAt: PAST });
  await ok(teacher.patch(work.path, { hardClose: false, closesAt: null }));
  await ok(answer(alpha, 0, 'Luck'));
  await ok(teacher.patch(work.path, { hardClose: true, closesAt: PAST }));
  expect(await teacher.patch(work.path, { closesAt: FUTURE })).toMatchObject(problem(409, 'assignment-closed'));
});

test("with the same dice, the class's chart counts each roll once", async () => {
  const { teacher, alpha, beta, work } = await lesson({ ...CONTEST, rules: { rounds: 3 }, closesAt: FUTURE });
  const distinct = new Map<string, number>();
  let made = 0;
  for (const [pupil, attempt, pick] of [
    [alpha, 1, 0],
    [alpha, 2, 0],
    [beta, 1, -1],
  ] as const) {
    const game = await begin(pupil, work.attempt);
    for (let now = game.session; now.status !== 'finished';)
      now = (await ok(game.move(now.legalMoves.at(pick)))).session;
    let [round, roll] = [1, 0];
    for (const { type, dice } of await game.events()) {
      if (type === 'turn-ended') [round, roll] = [round + 1, 0];
      if (type === 'rolled') roll++;
      if (type !== 'rolled' || dice.length < 2) continue;
      distinct.set(`${attempt} ${round} ${roll}`, sum(dice));
      made++;
    }
  }
  expect(distinct.size).toBeLessThan(made);
  const { diceTotals } = await ok(teacher.get(`${work.path}/summary`));
  const charted = diceTotals.flatMap(({ total, count }: any) => Array(count).fill(total));
  expect(charted).toEqual([...distinct.values()].sort((a, b) => a - b));
});
