import { expect, test } from '@jest/globals';
import { invalid, ok, problem, signUp } from '../support/api/client.js';
import { contentsOf, findSeed, seedRolling } from '../support/scenarios/dice.js';
import { begin, GOLF, mySeats, ROLL, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';

const pupil = await signUp();
const adviceOn = ({ path }: { path: string }, query = '') => pupil.get(`${path}/advice?${query}`);
const analysisOf = ({ game, preset }: typeof GOLF, question = {}) =>
  ok(pupil.post(`/v1/games/${game}/analysis`, { preset, ...question }));

async function atFirstOffer(seed: string) {
  const game = await begin(pupil, { ...TEN_CASES, seed });
  await ok(game.move({ type: 'pick', box: 1 }));
  await ok(game.move({ type: 'open', box: 2 }));
  return game;
}

test('advice in Shut the Box is the analysis of the position, and can be played', async () => {
  const game = await begin(pupil, { ...TRADITIONAL, seed: seedRolling([[4, 5]]) });
  expect(await ok(adviceOn(game))).toEqual(await analysisOf(TRADITIONAL));

  await ok(game.move(ROLL));
  const before = await game.read();
  const advice = await ok(adviceOn(game, 'goal=shut'));
  expect(advice).toEqual(await analysisOf(TRADITIONAL, { dice: [4, 5], goal: 'shut' }));
  expect(await game.read()).toEqual(before);

  await ok(game.move(advice.moves[0].move));
  expect(await ok(adviceOn(game))).toEqual(await analysisOf(TRADITIONAL, { open: [1, 2, 3, 4, 5, 6, 7, 8] }));
});

test('each seat is advised on its own board', async () => {
  const rules = { turnOrder: 'simultaneous' };
  const game = await begin(pupil, { ...GOLF, rules, seats: mySeats(2) });
  const { session } = await ok(game.move({ ...ROLL, seat: 1 }));
  expect(await ok(adviceOn(game, 'seat=0'))).toEqual(await analysisOf(GOLF));
  expect(await ok(adviceOn(game, 'seat=1'))).toEqual(await analysisOf(GOLF, { open: session.state.boards[1].open }));
  expect(await adviceOn(game)).toMatchObject(invalid('seat'));
  expect(await adviceOn(game, 'seat=2')).toMatchObject(invalid('seat'));
});

test('advice in Deal or No Deal takes its options from the query', async () => {
  const game = await atFirstOffer('cautious');
  const { prizes }: { prizes: { amount: number; revealed: boolean }[] } = (await game.read()).state;
  const unrevealed = prizes.filter(({ revealed }) => !revealed).map(({ amount }) => amount);
  expect(await ok(adviceOn(game, 'riskAversion=0.5&wealth=5000&breakEven=true'))).toEqual(
    await analysisOf(TEN_CASES, { unrevealed, riskAversion: 0.5, wealth: 5000, breakEven: true }),
  );
  expect(await ok(adviceOn(game, 'breakEven=false'))).toEqual(await analysisOf(TEN_CASES, { unrevealed }));
});

test('advice is the same whether the held box has the least prize or the greatest', async () => {
  const ranks = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const holding = (rank: number) => findSeed((seed) => contentsOf(seed, ranks).slice(0, 2).join() === `${rank},4`);
  const [poor, rich] = [await atFirstOffer(holding(0)), await atFirstOffer(holding(9))];
  expect(await ok(adviceOn(poor, 'breakEven=true'))).toEqual(await ok(adviceOn(rich, 'breakEven=true')));
  expect([(await poor.playOn()).state.boxes[0].prize, (await rich.playOn()).state.boxes[0].prize]).toEqual([1, 1e8]);
});

test.each([GOLF, TEN_CASES])('$game gives advice in practice, and none when ranked', async (setUp) => {
  expect((await adviceOn(await begin(pupil, { ...setUp, practice: true }))).status).toBe(200);
  expect(await adviceOn(await begin(pupil, setUp))).toMatchObject(problem(403, 'forbidden'));
});

test('there is no advice for a stranger, or after the end', async () => {
  const game = await begin(pupil, { ...GOLF, practice: true });
  expect(await (await signUp()).get(`${game.path}/advice`)).toMatchObject(problem(404, 'not-found'));
  await game.playOn();
  expect(await adviceOn(game)).toMatchObject(problem(409, 'session-finished'));
});

test.each([
  ['goal', 'win', GOLF],
  ['seat', 'first', GOLF],
  ['riskAversion', '1', GOLF],
  ['riskAversion', '6', TEN_CASES],
  ['wealth', '0', TEN_CASES],
  ['breakEven', 'perhaps', TEN_CASES],
  ['goal', 'shut', TEN_CASES],
])('%s=%s is refused in %j', async (field, value, setUp) => {
  const game = await begin(pupil, { ...setUp, practice: true });
  expect(await adviceOn(game, `${field}=${value}`)).toMatchObject(invalid(field));
});
