import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { ok, signUp } from '../support/api/client.js';
import { contentsOf, diceOf, findSeed } from '../support/scenarios/dice.js';
import { begin, GOLF, ROLL, TEN_CASES } from '../support/scenarios/play.js';

const TWENTY_FIVE_BOXES = { ...TEN_CASES, preset: 'twenty-five-boxes' };
const pupil = await signUp();
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** A new player plays a little, and asks for all that they can get. */
async function allThatIsTold(setUp: object, moves: object[]) {
  const player = await signUp('Ada');
  const game = await begin(player, setUp);
  const responses = [];
  for (const move of moves) responses.push(await game.move(move));
  for (const path of [game.path, `${game.path}/events`, '/v1/sessions', '/v1/players/me/export', '/v1/players/me/bank'])
    responses.push(await player.get(path));
  return { game, told: JSON.stringify([game.session, responses.map(({ status, body }) => ({ status, body }))]) };
}

test('two deals that differ only in their sealed boxes look the same, but for ids, times and commitments', async () => {
  const { prizes } = (await begin(pupil, TWENTY_FIVE_BOXES)).session.rules;
  const rules = { schedule: [1, 22], offerPercents: [50, 90] };
  const inBoxTwo = (seed: string) => contentsOf(seed, prizes)[1];
  const twin = findSeed((seed) => inBoxTwo(seed) === inBoxTwo('original'));
  expect(contentsOf(twin, prizes)).not.toEqual(contentsOf('original', prizes));

  const open = (box: number) => ({ type: 'open', box });
  const moves = [{ type: 'pick', box: 1 }, open(1), open(26), open(2), open(3), { type: 'swap' }, { type: 'no-deal' }];
  const look = async (seed: string) =>
    (await allThatIsTold({ ...TWENTY_FIVE_BOXES, rules, seed }, moves)).told
      .replaceAll(sha256(seed), 'COMMITMENT')
      .replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, 'ID')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');

  const original = await look('original');
  expect(original).toContain(`"prize":${inBoxTwo('original')}`);
  expect(await look(twin)).toBe(original);
});

test('the seed is told only at the end, and then explains the commitment and the dice', async () => {
  const { game, told } = await allThatIsTold(GOLF, [ROLL, { type: 'shut', tiles: [1] }]);
  const { seed } = (await game.playOn()).fairness;
  expect(seed).toMatch(/^[0-9a-f]{64}$/);
  expect(told).not.toContain(seed);
  expect(game.session.fairness.commitment).toBe(sha256(seed));

  const rolls = (await game.events()).filter(({ type }) => type === 'rolled').map(({ dice }) => dice);
  expect(rolls).toEqual(rolls.map((_, index) => diceOf(seed, index + 1)));
});

test('at the end every box is shown, as the seed dealt it', async () => {
  const game = await begin(pupil, TWENTY_FIVE_BOXES);
  expect(game.session.state.leftOut).toBeNull();
  const { state, rules, fairness } = await game.playOn();
  const contents = contentsOf(fairness.seed, rules.prizes);
  expect(state.leftOut).toEqual(contents.slice(25));
  expect(state.boxes).toEqual(
    contents.slice(0, 25).map((prize, index) => ({ box: index + 1, prize, opened: index >= 1 && index <= 6 })),
  );
});

test.each([' spaced ', 'Zoe\u0308', '🎲'.repeat(128)])('the chosen seed %j is used exactly as given', async (seed) => {
  const game = await begin(pupil, { ...GOLF, seed });
  expect(game.session.fairness).toEqual({ commitment: sha256(seed), seed: null });
  expect((await ok(game.resign())).session.fairness.seed).toBe(seed);
});
