import { expect, test } from '@jest/globals';
import { admin, anyone, atOnce, invalid, ok, pages, type Player, problem, signUp } from '../support/api/client.js';
import { begin, giveUp, GOLF, mySeats, playGame, takeFirstOffer } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';

// Each test has a preset to itself on a server of this file's own, so its board starts empty.
const server = await startServer();
const newPupil = (name?: string) => signUp(name, server);
const board = async (path: string, limit?: number) =>
  (await pages(anyone(server), `/v1/leaderboards/${path}`, limit)).flat();

/** Ranked games cannot be seeded, so the right board is counted from the scores that came up. */
async function playThreeEach(play: (pupil: Player) => ReturnType<typeof playGame>) {
  const results = await atOnce(12, async () => {
    const pupil = await newPupil();
    const scores: number[] = (await atOnce(3, () => play(pupil))).map(({ result }) => result.scores[0]);
    return { pupil, scores };
  });

  return async (path: string, valueOf: (scores: number[]) => number, beats: (a: number, b: number) => boolean) => {
    const expected = results.map(({ pupil, scores }) => ({
      rank: 1 + results.filter((other) => beats(valueOf(other.scores), valueOf(scores))).length,
      playerId: pupil.id,
      name: pupil.name,
      value: valueOf(scores),
      games: 3,
    }));
    const rows = await board(path, 5);
    expect(rows).toEqual(expect.arrayContaining(expected));
    expect(rows.map(({ rank }) => rank)).toEqual(expected.map(({ rank }) => rank).sort((a, b) => a - b));
  };
}

test('the lowest Shut the Box score leads, and equal scores share a rank', async () => {
  // Missionary counts tiles, so twelve pupils are sure to tie.
  const expectBoard = await playThreeEach((pupil) => playGame(pupil, { ...GOLF, preset: 'missionary' }));
  await expectBoard(
    'shut-the-box/missionary',
    (scores) => Math.min(...scores),
    (a, b) => a < b,
  );
});

test('the highest winnings lead in Deal or No Deal, in one game or in total', async () => {
  const expectBoard = await playThreeEach(takeFirstOffer);
  const more = (a: number, b: number) => a > b;
  await expectBoard('deal-or-no-deal/ten-cases?metric=best&period=all', (scores) => Math.max(...scores), more);
  await expectBoard('deal-or-no-deal/ten-cases?metric=total', (scores) => scores.reduce((a, b) => a + b), more);
});

test('25 equal scores in pages of 10 show each player once, all first, in a fixed order', async () => {
  const pupils = await atOnce(25, () => newPupil('Sam'));
  await Promise.all(pupils.map((pupil) => giveUp(pupil)));
  const rows = await board('shut-the-box/golf', 10);
  expect(rows).toMatchObject(Array(25).fill({ rank: 1, value: 78, games: 1 }));
  expect(rows.map(({ playerId }) => playerId).sort()).toEqual(pupils.map(({ id }) => id).sort());
  expect(await ok(anyone(server).get('/v1/leaderboards/shut-the-box/golf'))).toEqual({ items: rows, nextCursor: null });
});

test('a worse game leaves the best standing, a new name shows, and ranks close up when the leader leaves', async () => {
  const thai = { ...GOLF, preset: 'thai' };
  const [leader, second] = [await newPupil('Ada'), await newPupil('Sam')];
  const [best] = (await playGame(leader, thai)).result.scores;
  await Promise.all([giveUp(leader, thai), giveUp(second, thai)]);
  await ok(second.patch('/v1/players/me', { name: 'Samira' }));
  expect(await board('shut-the-box/thai')).toEqual([
    { rank: 1, playerId: leader.id, name: 'Ada', value: best, games: 2 },
    { rank: 2, playerId: second.id, name: 'Samira', value: 78, games: 1 },
  ]);

  await ok(leader.delete('/v1/players/me'));
  expect(await board('shut-the-box/thai')).toMatchObject([{ rank: 1, playerId: second.id }]);
});

test('unranked and unfinished games stay off the board', async () => {
  const digital = { ...GOLF, preset: 'digital' };
  const pupil = await newPupil();
  for (const unranked of [{ seed: 'x' }, { practice: true }, { rules: { rounds: 2 } }, { seats: mySeats(2) }])
    await playGame(pupil, { ...digital, ...unranked });
  const game = await begin(pupil, digital);
  expect(await board('shut-the-box/digital')).toEqual([]);

  await ok(game.resign());
  expect(await board('shut-the-box/digital')).toMatchObject([{ value: 123_456_789, games: 1 }]);
});

test.each(['chess/golf', 'shut-the-box/ten-cases', 'shut-the-box/constructor'])('%s has no board', async (path) => {
  expect(await anyone().get(`/v1/leaderboards/${path}`)).toMatchObject(problem(404, 'not-found'));
});

test.each([
  ['metric', 'total'],
  ['metric', 'luck'],
  ['period', 'century'],
])('Shut the Box has no %s "%s"', async (field, value) => {
  expect(await anyone().get(`/v1/leaderboards/shut-the-box/golf?${field}=${value}`)).toMatchObject(invalid(field));
});

test('the rows around every player, from first to last, are those of the whole board', async () => {
  const path = 'shut-the-box/traditional-missionary';
  const pupils = await atOnce(12, () => newPupil());
  for (const pupil of pupils) await playGame(pupil, { ...GOLF, preset: 'traditional-missionary' });
  const rows = await board(path);
  for (const pupil of pupils) {
    const index = rows.findIndex(({ playerId }) => playerId === pupil.id);
    for (const around of [undefined, 0, 1, 50])
      expect(await ok(pupil.get(`/v1/leaderboards/${path}/me?around=${around ?? ''}`))).toEqual({
        entry: rows[index],
        tooManyUnfinished: false,
        items: rows.slice(Math.max(0, index - (around ?? 2)), index + (around ?? 2) + 1),
      });
  }
  expect(await ok((await newPupil()).get(`/v1/leaderboards/${path}/me`))).toMatchObject({ entry: null, items: [] });
});

test('only a player has a row to find, with 0 to 50 rows on each side', async () => {
  const me = '/v1/leaderboards/shut-the-box/golf/me';
  expect(await anyone().get(me)).toMatchObject(problem(401, 'unauthenticated'));
  expect(await admin().get(me)).toMatchObject(problem(403, 'forbidden'));
  const pupil = await signUp();
  for (const around of [-1, 51, 1.5, 'two'])
    expect(await pupil.get(`${me}?around=${around}`)).toMatchObject(invalid('around'));
});
