import { expect, test } from '@jest/globals';
import { invalid, ok, pages, problem, signUp } from '../support/api/client.js';
import { seedRolling } from '../support/scenarios/dice.js';
import { about } from '../support/scenarios/odds.js';
import { begin, GOLF, mySeats, playGame, ROLL, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';

const pupil = await signUp();
const ME = { kind: 'me' };
const bot = (strategy = 'best') => ({ kind: 'bot', strategy });
const STRATEGIES = ['best', 'random', 'highest-tiles', 'most-tiles'];
const PUB_GAME = { ...TRADITIONAL, rules: { shutWins: false } };

test.each(STRATEGIES)('a %s bot plays its whole turn in the answer to the move before it', async (strategy) => {
  const game = await begin(pupil, { ...PUB_GAME, seats: [ME, bot(strategy)] });
  expect(game.session.seats[1]).toMatchObject({ seat: 1, kind: 'bot', name: `Bot (${strategy})`, playerId: null });
  let answer = { session: game.session, events: [] };
  while (answer.session.status === 'active') {
    expect(answer.session.legalMoves).not.toContainEqual(expect.objectContaining({ seat: 1 }));
    answer = await ok(game.move(answer.session.legalMoves[0]));
  }
  const stored = await game.events();
  const ofTheBot = stored.filter(({ seat }) => seat === 1);
  expect(ofTheBot.at(-1)).toMatchObject({ type: 'turn-ended', score: answer.session.result.scores[1] });
  expect(answer.events).toEqual(expect.arrayContaining(ofTheBot));
  expect(answer.events).toEqual(stored.slice(-answer.events.length));
});

test.each([
  ['best', [9]],
  ['highest-tiles', [9]],
  ['most-tiles', [1, 2, 6]],
])(
  'seated first, a %s bot has played by the time the session is made, and shuts %j for a 9',
  async (strategy, tiles) => {
    const game = await begin(pupil, { ...PUB_GAME, seats: [bot(strategy), ME], seed: seedRolling([[4, 5]]) });
    expect(game.session.legalMoves).toEqual([{ seat: 1, type: 'roll', diceCount: 2 }]);
    expect(game.session).toEqual(await game.read());
    expect((await game.events()).find(({ type }) => type === 'shut')).toMatchObject({ seat: 0, tiles });
  },
);

test('a bot that shuts the box first ends the session before its player has moved', async () => {
  const setUp = { ...TRADITIONAL, rules: { tiles: [9] }, seats: [bot(), ME], seed: seedRolling([[4, 5]]) };
  const game = await begin(pupil, setUp);
  expect(game.session).toMatchObject({ status: 'finished', result: { winners: [0] } });
  expect(await game.read()).toEqual(game.session);
});

test('with simultaneous turns, only the player is ever waited for', async () => {
  const game = await begin(pupil, { ...GOLF, rules: { turnOrder: 'simultaneous', rounds: 3 }, seats: [ME, bot()] });
  const { state } = await game.playOn();
  expect(state.boards.map(({ turnScores }: { turnScores: number[] }) => turnScores.length)).toEqual([3, 3]);
});

test('a seeded game repeats, even with a random bot, and the best bot reviews as faultless', async () => {
  const setUp = { ...TRADITIONAL, rules: { shutWins: false, rounds: 4 }, seats: [bot(), bot('random'), ME], seed: 'x' };
  const [first, second] = [await playGame(pupil, setUp), await playGame(pupil, setUp)];
  expect(second.state).toEqual(first.state);
  const { seats } = await ok(pupil.get(`/v1/sessions/${first.id}/review`));
  expect(seats[0]).toMatchObject({ accuracy: about(100), decisions: about(0) });
  expect(seats[1].accuracy).toBeLessThan(100);
});

test('a game against bots is ranked, and only the player reaches the leaderboard', async () => {
  const player = await signUp();
  const session = await playGame(player, { ...GOLF, seats: [bot(), ME, bot('random')] });
  expect(session).toMatchObject({ ranked: true, unrankedReasons: [] });
  const items = (await pages(player, '/v1/leaderboards/shut-the-box/golf')).flat();
  expect(items).toContainEqual(
    expect.objectContaining({ playerId: player.id, value: session.result.scores[1], games: 1 }),
  );
  expect(items).not.toContainEqual(expect.objectContaining({ name: session.seats[0].name }));
});

test('bots play on while a player is left, and stop when the last one resigns', async () => {
  const game = await begin(pupil, { ...GOLF, rules: { rounds: 200 }, seats: [ME, bot(), ME] });
  const first = await ok(game.resign({ seat: 0 }));
  expect(first.events).toContainEqual(expect.objectContaining({ type: 'turn-ended', seat: 1 }));
  expect(first.session.legalMoves).toMatchObject([{ seat: 2 }]);

  const last = await ok(game.resign({ seat: 2 }));
  expect(last.session.status).toBe('finished');
  expect(last.events).not.toContainEqual(expect.objectContaining({ type: 'rolled' }));
  const { seats } = await ok(pupil.get(`${game.path}/review`));
  for (const { expected, luck, decisions, actual } of seats) expect(expected + luck + decisions).toEqual(about(actual));
});

test("nobody may move or resign in a bot's seat", async () => {
  const game = await begin(pupil, { ...GOLF, seats: [ME, bot()] });
  expect(await game.move({ ...ROLL, seat: 1 })).toMatchObject(problem(403, 'forbidden'));
  expect(await game.resign({ seat: 1 })).toMatchObject(problem(403, 'forbidden'));
  expect(await game.read()).toEqual(game.session);
});

test.each([
  ['seats', { seats: [bot()] }],
  ['seats', { seats: [...mySeats(8), bot()] }],
  ['seats', { ...TEN_CASES, seats: [ME, bot('keep')] }],
  ['strategy', { seats: [ME, bot('keep')] }],
  ['strategy', { seats: [ME, { kind: 'bot' }] }],
  ['strategy', { seats: [{ ...ME, strategy: 'best' }] }],
])('%s is blamed for %j', async (field, setUp) => {
  expect(await pupil.post('/v1/sessions', { ...GOLF, ...setUp })).toMatchObject(invalid(field));
});
