import { describe, expect, test } from '@jest/globals';
import { atOnce, invalid, ok, problem, signUp } from '../support/api/client.js';
import { begin, join, playGame, ROLL, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';
import { lesson } from '../support/scenarios/school.js';

const PAIR = { seats: [{ kind: 'me' }, { kind: 'open' }] };
const hoursAway = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();

describe('attempts', () => {
  test('are played by the rules that were set, and counted down', async () => {
    const { alpha, work } = await lesson({ attempts: 2, rules: { rounds: 2 } });
    const game = await begin(alpha, work.attempt);
    expect(game.session).toMatchObject({ assignmentId: work.id, preset: 'golf', rules: { rounds: 2 } });
    expect(await ok(alpha.get(work.path))).toMatchObject({ attemptsLeft: 1, activeSessionId: game.session.id });
    await game.playOn();
    expect(await ok(alpha.get(work.path))).toMatchObject({ attemptsLeft: 1, activeSessionId: null });
    await playGame(alpha, work.attempt);
    expect(await alpha.post('/v1/sessions', work.attempt)).toMatchObject(problem(409, 'no-attempts-left'));
  });

  test.each([
    [1, 1],
    [5, 5],
    [null, 8],
  ])('eight requests at once with a limit of %s make %s', async (attempts, made) => {
    const { alpha, work } = await lesson({ attempts });
    const answers = await atOnce(8, () => alpha.post('/v1/sessions', work.attempt));
    expect(answers.filter(({ body }) => body.code === 'no-attempts-left')).toHaveLength(8 - made);
    expect((await ok(alpha.get('/v1/sessions'))).items).toHaveLength(made);
  });

  test('a retry of the last one gets its first answer', async () => {
    const { alpha, work } = await lesson({ attempts: 1 });
    const answers = await atOnce(4, () => alpha.post('/v1/sessions', work.attempt, { 'Idempotency-Key': 'once' }));
    expect(answers.map(({ body }) => body.id)).toEqual(Array(4).fill(expect.any(String)));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  });

  test('survive leaving and rejoining', async () => {
    const { maths, beta, work } = await lesson({ attempts: 1 });
    await playGame(beta, work.attempt);
    await ok(beta.delete(`${maths.path}/members/${beta.id}`));
    expect(await beta.get(work.path)).toMatchObject(problem(404, 'not-found'));
    await ok(maths.join(beta));
    expect(await beta.post('/v1/sessions', work.attempt)).toMatchObject(problem(409, 'no-attempts-left'));
  });

  test('are spent by taking an open seat, which only members can, and given back when a game is called off', async () => {
    const { teacher, alpha, beta, work } = await lesson({ attempts: 1 });
    const game = await begin(alpha, { ...work.attempt, seats: [...PAIR.seats, { kind: 'open' }] });
    expect(await join(await signUp(), game.session)).toMatchObject(problem(404, 'not-found'));
    expect(await join(teacher, game.session)).toMatchObject(problem(403, 'forbidden'));
    await ok(join(beta, game.session));
    await ok(join(beta, game.session));
    expect(await ok(beta.get(work.path))).toMatchObject({ attemptsLeft: 0 });
    await ok(alpha.delete(game.path));
    for (const pupil of [alpha, beta]) expect(await ok(pupil.get(work.path))).toMatchObject({ attemptsLeft: 1 });

    await playGame(beta, work.attempt);
    const again = await begin(alpha, { ...work.attempt, ...PAIR });
    expect(await join(beta, again.session)).toMatchObject(problem(409, 'no-attempts-left'));
  });

  test.each([
    ['seats', { seats: [{ kind: 'me' }, { kind: 'me' }] }],
    ['seed', { seed: 'lucky' }],
    ['game', TEN_CASES],
    ['practice', { practice: true }],
  ])('take no %s of their own', async (field, more) => {
    const { alpha, work } = await lesson();
    expect(await alpha.post('/v1/sessions', { ...work.attempt, ...more })).toMatchObject(invalid(field));
  });
});

describe('dates', () => {
  test('stop new attempts, but not a game that has begun', async () => {
    const { teacher, alpha, beta, work } = await lesson({ opensAt: hoursAway(1) });
    expect(await alpha.post('/v1/sessions', work.attempt)).toMatchObject(problem(409, 'assignment-closed'));
    expect(await ok(teacher.patch(work.path, { opensAt: null }))).toMatchObject({ opensAt: null, stage: 'open' });
    const [game, waiting] = [await begin(alpha, work.attempt), await begin(alpha, { ...work.attempt, ...PAIR })];
    expect(await ok(teacher.patch(work.path, { closesAt: hoursAway(-1) }))).toMatchObject({ stage: 'closed' });
    expect(await beta.post('/v1/sessions', work.attempt)).toMatchObject(problem(409, 'assignment-closed'));
    expect(await join(beta, waiting.session)).toMatchObject(problem(409, 'assignment-closed'));
    expect(await game.playOn()).toMatchObject({ status: 'finished' });
  });

  test('stay in order when two changes race', async () => {
    const { teacher, work } = await lesson();
    const changes = [{ opensAt: '2030-01-01 09:00:00+00' }, { closesAt: '2029-01-01T09:00Z' }];
    const answers = await Promise.all(changes.map((change) => teacher.patch(work.path, change)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  test('may be in any zone, but must name one and be in order', async () => {
    const { teacher, work } = await lesson({ opensAt: '2030-01-11T09:00+13:00' });
    expect(await ok(teacher.get(work.path))).toMatchObject({ opensAt: '2030-01-10T20:00:00.000Z' });
    for (const closesAt of ['2030-02-01', '2030-02-01T09:00', '2030-02-30T09:00Z', '2030-01-01T09:00Z', '', 5])
      expect(await teacher.patch(work.path, { closesAt })).toMatchObject(invalid('closesAt'));
  });
});

describe('changes', () => {
  test('touch only what they name, and a new game or preset brings its own rules', async () => {
    const { teacher, work } = await lesson({ attempts: 3, advice: true, showTheory: false, rules: { rounds: 4 } });
    const before = await ok(teacher.get(work.path));
    expect(await ok(teacher.patch(work.path, { title: 'Tuesday' }))).toEqual({
      ...before,
      title: 'Tuesday',
      version: 2,
    });
    expect(await ok(teacher.patch(work.path, TRADITIONAL))).toMatchObject({ attempts: 3, rules: { rounds: 1 } });
    expect(await ok(teacher.patch(work.path, { game: TEN_CASES.game }))).toHaveProperty('rules.prizes');
    expect(await teacher.patch(work.path, { rules: { rounds: 2 } })).toMatchObject(invalid('rules.rounds'));
  });

  test('of game or rules are refused once someone has played', async () => {
    const { teacher, alpha, work } = await lesson();
    await begin(alpha, work.attempt);
    const before = await ok(teacher.get(work.path));
    for (const change of [TEN_CASES, { preset: 'thai' }, { title: 'Tuesday', rules: { rounds: 2 } }]) {
      const detail = expect.stringContaining('already played');
      expect(await teacher.patch(work.path, change)).toMatchObject(problem(409, 'assignment-played', { detail }));
    }
    const { game, preset, rules } = before;
    expect(await ok(teacher.patch(work.path, { game, preset, rules }))).toEqual(before);
  });

  test('that race with the first attempt leave it under the rules that stand', async () => {
    const { teacher, maths, alpha } = await lesson();
    for (let race = 0; race < 10; race++) {
      const work = await maths.assign();
      const [game] = await Promise.all([begin(alpha, work.attempt), teacher.patch(work.path, { preset: 'thai' })]);
      expect(game.session.rules).toEqual((await ok(teacher.get(work.path))).rules);
    }
  });
});

test('advice makes games practice, and is refused without it even under custom rules', async () => {
  const { maths, alpha, work } = await lesson({ advice: true, ranked: true });
  const practice = await begin(alpha, work.attempt);
  expect(practice.session.unrankedReasons).toEqual(['practice']);
  await ok(alpha.get(`${practice.path}/advice`));
  const custom = await begin(alpha, (await maths.assign({ rules: { rounds: 2 } })).attempt);
  expect(await alpha.get(`${custom.path}/advice`)).toMatchObject(problem(403, 'forbidden'));
});

test('the teacher may watch but not play, and a deleted assignment leaves pupils their games', async () => {
  const { teacher, alpha, work } = await lesson();
  const game = await begin(alpha, work.attempt);
  expect(await ok(teacher.get(game.path))).toEqual(game.session);
  expect(await teacher.post(`${game.path}/moves`, ROLL)).toMatchObject(problem(403, 'forbidden'));
  await ok(teacher.delete(work.path));
  expect(await teacher.get(game.path)).toMatchObject(problem(404, 'not-found'));
  expect(await game.read()).toEqual(game.session);
  expect(await game.playOn()).toMatchObject({ status: 'finished' });
});
