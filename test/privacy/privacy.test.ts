import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { admin, anyone, atOnce, inTwenties, ok, pages, type Player, problem, signUp } from '../support/api/client.js';
import { begin, giveUp, join, ROLL, takeFirstOffer, TEN_CASES, withOpenSeats } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';

const onBoard = async ({ id }: Player) =>
  (await pages(anyone(), '/v1/leaderboards/deal-or-no-deal/ten-cases')).flat().some(({ playerId }) => playerId === id);

test('the export has the player, their sessions, events and winnings, and no secret or other player', async () => {
  const [pupil, classmate] = [await signUp('Ada'), await signUp()];
  const { signInCode } = await ok(pupil.post('/v1/players/me/sign-in-code'));
  const finished = await takeFirstOffer(pupil);
  const active = await begin(pupil);
  const [rolled] = (await ok(active.move(ROLL))).events;
  await giveUp(classmate);

  const { text } = await pupil.get('/v1/players/me/export');
  const winnings = `"amount":${finished.result.scores[0]}`;
  for (const kept of [
    pupil.id,
    'Ada',
    finished.id,
    active.session.id,
    `"dice":[${rolled.dice}]`,
    '"accepted"',
    winnings,
  ])
    expect(text).toContain(kept);
  for (const secret of [pupil.token, signInCode, classmate.id]) expect(text).not.toContain(secret);
});

test("the export has a player's site, classes and attempts, and a teacher's has nothing of their pupils", async () => {
  const site = await newSite();
  const [teacher, pupil] = [await site.signIn('teacher-1'), await site.signIn('pupil-1')];
  await ok(site.patch('/v1/site', { playersMayTeach: true }));
  const maths = await newClass(teacher);
  const work = await maths.assign();
  await ok(maths.join(pupil, 'Ada Listed'));
  const { session } = await giveUp(pupil, work.attempt);

  expect(await ok(pupil.get('/v1/players/me/export'))).toMatchObject({
    player: { siteId: site.id, externalId: 'pupil-1' },
    memberships: [{ classId: maths.id, name: 'Ada Listed' }],
    attempts: [{ assignmentId: work.id, sessionId: session.id, finishedAt: session.finishedAt }],
  });
  const { body, text } = await teacher.get('/v1/players/me/export');
  expect(body.classesTaught).toMatchObject([{ id: maths.id, name: 'Year 7' }]);
  for (const secret of [pupil.id, 'Ada Listed', 'pupil-1']) expect(text).not.toContain(secret);
});

test('the export is not cut off at a page', async () => {
  const pupil = await signUp();
  const games = await atOnce(105, () => giveUp(pupil));
  const { text } = await pupil.get('/v1/players/me/export');
  expect(games.filter(({ session }) => !text.includes(session.id))).toEqual([]);
});

test.each([
  ['themselves', (pupil: Player) => pupil.delete('/v1/players/me')],
  ['the admin', (pupil: Player) => admin().delete(`/v1/players/${pupil.id}`)],
])('a player erased by %s loses their token, their code and their place on the board', async (_, erase) => {
  const [pupil, classmate] = [await signUp(), await signUp()];
  const { signInCode } = await ok(pupil.post('/v1/players/me/sign-in-code'));
  await Promise.all([takeFirstOffer(pupil), takeFirstOffer(classmate)]);
  const unfinished = await begin(pupil);
  expect(await onBoard(pupil)).toBe(true);

  expect((await erase(pupil)).status).toBe(204);
  expect(await unfinished.move(ROLL)).toMatchObject(problem(401, 'unauthenticated'));
  expect((await anyone().post('/v1/players/sign-in', { code: signInCode })).status).toBe(401);
  expect([await onBoard(pupil), await onBoard(classmate)]).toEqual([false, true]);
});

test('only the admin erases another player', async () => {
  const [pupil, classmate] = [await signUp(), await signUp()];
  expect(await classmate.delete(`/v1/players/${pupil.id}`)).toMatchObject(problem(403, 'forbidden'));
  expect(await anyone().delete(`/v1/players/${pupil.id}`)).toMatchObject(problem(401, 'unauthenticated'));
  expect((await pupil.get('/v1/players/me')).status).toBe(200);
});

test.each([randomUUID(), 'ada'])('erasing nobody is a 404', async (id) => {
  expect(await admin().delete(`/v1/players/${id}`)).toMatchObject(problem(404, 'not-found'));
});

test('a player erased while games finish and begin never comes back', async () => {
  await atOnce(15, async () => {
    const pupil = await signUp();
    const games = await atOnce(2, () => begin(pupil, TEN_CASES));
    const [, erased] = await Promise.all([
      games[0]!.resign(),
      pupil.delete('/v1/players/me'),
      games[1]!.resign(),
      pupil.post('/v1/sessions', TEN_CASES),
      pupil.post('/v1/players/me/sign-in-code'),
      pupil.patch('/v1/players/me', { name: 'Ada' }),
    ]);
    expect(erased.status).toBe(204);
    expect(await onBoard(pupil)).toBe(false);
    expect((await pupil.get('/v1/sessions')).status).toBe(401);
  });
});

test('a player with too many games for one step is exported whole, and erased whole', async () => {
  const [pupil, friend] = [await signUp(), await signUp()];
  const shared = await begin(friend, withOpenSeats(1));
  await ok(join(pupil, shared.session));
  for (const player of [pupil, friend]) await player.post(`${shared.path}/resign`, {});
  const own = [
    await takeFirstOffer(pupil),
    ...(await inTwenties(60, () => giveUp(pupil))).map(({ session }) => session),
  ];

  const { sessions } = await ok(pupil.get('/v1/players/me/export'));
  expect(sessions.map(({ session }: any) => session.id).sort()).toEqual(
    [shared.session, ...own].map(({ id }) => id).sort(),
  );
  for (const { session, events } of sessions) expect(events).toHaveLength(session.version);

  await ok(pupil.delete('/v1/players/me'));
  expect((await shared.read()).seats[1]).toMatchObject({ name: null, playerId: null });
  expect(await onBoard(pupil)).toBe(false);
});
