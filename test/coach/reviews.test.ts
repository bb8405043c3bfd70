import { expect, test } from '@jest/globals';
import { ok, problem, signUp } from '../support/api/client.js';
import { seedRolling } from '../support/scenarios/dice.js';
import { about, oddsOf } from '../support/scenarios/odds.js';
import { begin, GOLF, mySeats, ROLL, takeFirstOffer, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';

const pupil = await signUp();
const reviewOf = async ({ id }: { id: string }) => (await ok(pupil.get(`/v1/sessions/${id}/review`))).seats;
const SENTENCE = expect.stringMatching(/^[A-Z].* .*[.!]$/);

test('a review waits for the end, and is only for those who may read the session', async () => {
  const game = await begin(pupil);
  expect(await pupil.get(`${game.path}/review`)).toMatchObject(problem(409, 'session-not-finished'));
  await game.playOn();
  expect(await (await signUp()).get(`${game.path}/review`)).toMatchObject(problem(404, 'not-found'));
});

test.each([
  { ...GOLF, seats: mySeats(3), rules: { rounds: 2 } },
  { ...GOLF, preset: 'lucky-7', seats: mySeats(2) },
  { ...TRADITIONAL, seats: mySeats(2), rules: { rounds: 3 } },
  TEN_CASES,
  { ...TEN_CASES, preset: 'twenty-five-boxes' },
])('the parts add up to the result of each seat in %j', async (setUp) => {
  const session = await (await begin(pupil, { ...setUp, seed: 'parts' })).playOn();
  const seats = await reviewOf(session);
  expect(seats).toMatchObject(session.result.scores.map((actual: number, seat: number) => ({ seat, actual })));
  for (const { expected, luck, decisions, actual } of seats) expect(expected + luck + decisions).toEqual(about(actual));
});

test('a game without choices is all luck, and its path tells the odds of each roll', async () => {
  const game = await begin(pupil, { ...GOLF, seed: 'story' });
  const [review] = await reviewOf(await game.playOn());
  const { expectedScore } = oddsOf('golf');
  expect(review).toMatchObject({ expected: about(expectedScore), decisions: about(0), accuracy: null, moves: [] });

  const rolls = (await game.events()).filter(({ type }) => type === 'rolled');
  expect(review.path).toMatchObject(rolls.map(({ number }) => ({ event: number, hits: { outOf: 36 } })));
  expect(review.path[0].hits.favourable).toBe(36);
  expect(review.path.at(-1).value).toEqual(about(review.actual));
});

test('a poor choice is shown beside the best, with its cost', async () => {
  const game = await begin(pupil, { ...TRADITIONAL, rules: { tiles: [1, 2, 3] }, seed: seedRolling([[1, 2]]) });
  await ok(game.move(ROLL));
  const { events } = await ok(game.move({ type: 'shut', tiles: [1, 2] }));
  const [review] = await reviewOf(await game.playOn());
  expect(review.moves[1]).toMatchObject({
    event: events[0].number,
    move: { type: 'shut', tiles: [1, 2] },
    bestMove: { type: 'shut', tiles: [3] },
    cost: about(2.5 - 23 / 12),
    explanation: SENTENCE,
  });
  expect(review.accuracy).toBeLessThan(100);
});

test('following the advice earns full accuracy and costs nothing', async () => {
  const game = await begin(pupil, { ...TRADITIONAL, seed: 'advised', rules: { rounds: 3 } });
  for (let { session } = game; session.status === 'active';) {
    const { moves } = await ok(pupil.get(`${game.path}/advice`));
    ({ session } = await ok(game.move(moves[0].move)));
  }
  expect(await reviewOf(game.session)).toMatchObject([{ accuracy: about(100), decisions: about(0) }]);
});

test('resigning is a decision, and not bad luck', async () => {
  const { session } = await ok((await begin(pupil)).resign());
  const { expectedScore } = oddsOf('golf');
  expect(await reviewOf(session)).toMatchObject([{ actual: 78, luck: about(0), decisions: about(78 - expectedScore) }]);
});

test('a deal costs the gap between the offer and the mean of the prizes left, and has no accuracy', async () => {
  const session = await takeFirstOffer(pupil);
  const allPrizes = 161_111_601;
  const meanLeft = (allPrizes - session.state.boxes[1].prize) / 9;
  const gap = meanLeft - session.state.offers[0];
  expect(await reviewOf(session)).toMatchObject([
    {
      expected: about(allPrizes / 10),
      luck: about(meanLeft - allPrizes / 10),
      decisions: about(-gap),
      accuracy: null,
      moves: [{ move: { type: 'deal' }, bestMove: { type: 'no-deal' }, cost: about(gap), explanation: SENTENCE }],
    },
  ]);
});
