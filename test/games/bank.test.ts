import { expect, test } from '@jest/globals';
import { anyone, atOnce, type Client, ok, pages, signUp } from '../support/api/client.js';
import { begin, playGame, takeFirstOffer, TEN_CASES } from '../support/scenarios/play.js';

async function bankOf(pupil: Client, limit?: number) {
  const { balance } = await ok(pupil.get('/v1/players/me/bank'));
  return { balance, entries: (await pages(pupil, '/v1/players/me/bank/entries', limit)).flat() };
}

test('winnings from every preset are paid in, newest first', async () => {
  const pupil = await signUp();
  const entries = [];
  for (const preset of ['ten-cases', 'twenty-five-boxes', 'us-show']) {
    const { id, result, finishedAt } = await playGame(pupil, { ...TEN_CASES, preset });
    entries.unshift({ sessionId: id, amount: result.scores[0], at: finishedAt });
  }
  expect(await bankOf(pupil, 2)).toEqual({ balance: entries.reduce((sum, { amount }) => sum + amount, 0), entries });
});

test("unranked games, Shut the Box and other players' winnings pay nothing", async () => {
  const pupil = await signUp();
  for (const unranked of [{ seed: 'x' }, { practice: true }, { rules: { swap: true } }])
    await playGame(pupil, { ...TEN_CASES, ...unranked });
  await playGame(pupil);
  await takeFirstOffer(await signUp());
  expect(await bankOf(pupil)).toEqual({ balance: 0, entries: [] });
});

test('a deal clicked ten times is paid once', async () => {
  const pupil = await signUp();
  const game = await begin(pupil, TEN_CASES);
  const { offer } = (await game.playOn(({ state }) => state.phase === 'offer')).state;
  await atOnce(10, () => game.move({ type: 'deal' }));
  expect(await bankOf(pupil)).toMatchObject({ balance: offer, entries: [{ amount: offer }] });
});

test('a balance and a total above 2^31 are exact, with games finishing at once', async () => {
  const pupil = await signUp();
  let [won, games] = [0, 0];
  for (; won <= 2 ** 31; games += 10)
    for (const { result } of await atOnce(10, () => takeFirstOffer(pupil))) won += result.scores[0];

  const { balance, entries } = await bankOf(pupil);
  expect(balance).toBe(won);
  expect(entries).toHaveLength(games);
  const board = await ok(anyone().get('/v1/leaderboards/deal-or-no-deal/ten-cases?metric=total'));
  expect(board.items).toContainEqual(expect.objectContaining({ playerId: pupil.id, value: won, games }));
});
