import { expect, test } from '@jest/globals';
import { atOnce, ok, type Player, signUp } from '../support/api/client.js';
import { about } from '../support/scenarios/odds.js';
import {
  begin,
  giveUp,
  GOLF,
  playGame,
  ROLL,
  takeFirstOffer,
  TEN_CASES,
  TRADITIONAL,
} from '../support/scenarios/play.js';

const standing = async (pupil: Player, { game, preset }: typeof GOLF, metric: string) =>
  (await ok(pupil.get(`/v1/leaderboards/${game}/${preset}/me?metric=${metric}`))).entry;

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

test.each([
  [GOLF, playGame, 78],
  [TEN_CASES, takeFirstOffer, 0],
])('an average in %j needs five games, and a resigned one counts', async (setUp, play, worst) => {
  const [pupil, quitter] = [await signUp(), await signUp()];
  const scores = (await atOnce(4, () => play(pupil))).map(({ result }) => result.scores[0]);
  expect(await standing(pupil, setUp, 'average')).toBeNull();

  await giveUp(pupil, setUp);
  await atOnce(5, () => giveUp(quitter, setUp));
  const [ahead, behind] = [await standing(pupil, setUp, 'average'), await standing(quitter, setUp, 'average')];
  expect(ahead).toMatchObject({ value: about(mean([...scores, worst])), games: 5 });
  expect(behind).toMatchObject({ value: worst, games: 5 });
  expect(ahead.rank).toBeLessThan(behind.rank);
});

/** Resigns games until one of them held a choice that the review could judge. */
async function resignAfterChoosing(pupil: Player) {
  for (;;) {
    const game = await begin(pupil, TRADITIONAL);
    const [first, second] = (await ok(game.move(ROLL))).session.legalMoves;
    if (second) await ok(game.move(first));
    await ok(game.resign());
    if ((await ok(pupil.get(`${game.path}/review`))).seats[0].accuracy !== null) return;
  }
}

test("accuracy is the mean of five or more reviews' own, and a resigned game earns none", async () => {
  const pupil = await signUp();
  const accuracies: number[] = [];
  while (accuracies.length < 5) {
    expect(await standing(pupil, TRADITIONAL, 'accuracy')).toBeNull();
    const { id } = await playGame(pupil, TRADITIONAL);
    const [{ accuracy }] = (await ok(pupil.get(`/v1/sessions/${id}/review`))).seats;
    if (accuracy !== null) accuracies.push(accuracy);
  }
  const expected = { value: about(mean(accuracies)), games: 5 };
  expect(await standing(pupil, TRADITIONAL, 'accuracy')).toMatchObject(expected);

  await resignAfterChoosing(pupil);
  expect(await standing(pupil, TRADITIONAL, 'accuracy')).toMatchObject(expected);
});

test('a game against a bot is no win, and under shutWins it is no score', async () => {
  const pupil = await signUp();
  const seats = [{ kind: 'me' }, { kind: 'bot', strategy: 'random' }];
  for (const setUp of [GOLF, TRADITIONAL]) {
    await playGame(pupil, { ...setUp, seats });
    expect(await standing(pupil, setUp, 'wins')).toBeNull();
  }
  expect(await standing(pupil, GOLF, 'best')).toMatchObject({ games: 1 });
  expect(await standing(pupil, TRADITIONAL, 'best')).toBeNull();
});

/** Two pupils play a game to its end, and its result comes back. */
async function duel(pupils: Player[], setUp: object) {
  const game = await begin(pupils[0]!, { ...setUp, seats: [{ kind: 'me' }, { kind: 'open' }] });
  let session = await ok(pupils[1]!.post('/v1/sessions/join', { code: game.session.joinCode }));
  while (!session.result) {
    const [move] = session.legalMoves;
    ({ session } = await ok(pupils[move.seat]!.post(`${game.path}/moves`, move)));
  }
  return session.result;
}

test('wins count games against another player, and a tie is a win for both', async () => {
  const missionary = { ...GOLF, preset: 'missionary' };
  const pupils = [await signUp(), await signUp()];
  const winners: number[][] = [];
  const winsOf = (seat: number) => winners.filter((seats) => seats.includes(seat)).length;
  while (!winners.some(({ length }) => length === 2) || winsOf(0) === winsOf(1))
    winners.push((await duel(pupils, missionary)).winners);
  await playGame(pupils[0]!, missionary);

  const rows = await Promise.all(pupils.map((pupil) => standing(pupil, missionary, 'wins')));
  expect(rows).toMatchObject([0, 1].map((seat) => ({ value: winsOf(seat), games: winners.length })));
  expect(rows[0].rank < rows[1].rank).toBe(winsOf(0) > winsOf(1));
});

test('under shutWins a game of two players enters wins, and no score', async () => {
  const pupils = [await signUp(), await signUp()];
  const { winners } = await duel(pupils, TRADITIONAL);
  for (const [seat, pupil] of pupils.entries()) {
    expect(await standing(pupil, TRADITIONAL, 'wins')).toMatchObject({
      value: Number(winners.includes(seat)),
      games: 1,
    });
    expect(await standing(pupil, TRADITIONAL, 'best')).toBeNull();
  }
});

test('an average stays exact when its sum passes 2^31', async () => {
  const digital = { ...GOLF, preset: 'digital' };
  const pupil = await signUp();
  await atOnce(18, () => giveUp(pupil, digital));
  expect(await standing(pupil, digital, 'average')).toMatchObject({ value: 123_456_789, games: 18 });
});
