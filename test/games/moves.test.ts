import { describe, expect, test } from '@jest/globals';
import { atOnce, invalid, ok, problem, signUp } from '../support/api/client.js';
import { seedRolling } from '../support/scenarios/dice.js';
import { begin, GOLF, mySeats, ROLL, TEN_CASES } from '../support/scenarios/play.js';

const pupil = await signUp();
const LONG_GAME = { ...GOLF, seed: 'long', rules: { rounds: 200 } };
const SIDE_BY_SIDE = { ...GOLF, seats: mySeats(2), rules: { turnOrder: 'simultaneous' } };

describe('refused moves', () => {
  const pubGame = {
    ...GOLF,
    preset: 'traditional',
    seats: mySeats(2),
    seed: seedRolling([
      [2, 3],
      [4, 4],
      [1, 6],
    ]),
  };

  /** Tile 5 is shut, and the first seat has rolled 8. */
  async function atAChoice() {
    const game = await begin(pupil, pubGame);
    for (const move of [ROLL, { type: 'shut', tiles: [5] }, ROLL]) await ok(game.move(move));
    return game;
  }

  async function expectIllegal(game: Awaited<ReturnType<typeof begin>>, move: object, reason: string) {
    const before = await game.read();
    const { legalMoves } = before;
    expect(await game.move(move)).toMatchObject(
      problem(409, 'illegal-move', { detail: expect.stringContaining(reason), legalMoves }),
    );
    expect(await game.read()).toEqual(before);
  }

  test.each([
    [{ type: 'shut', tiles: [3, 5] }, 'Tile 5 is already shut'],
    [{ type: 'shut', tiles: [1, 2] }, 'add up to 3'],
    [{ type: 'shut', tiles: [4, 4] }, 'only once'],
    [{ type: 'shut', tiles: [] }, 'at least one tile'],
    [{ type: 'shut', tiles: [-1, 9] }, 'no tile -1'],
    [{ type: 'shut', tiles: [2 ** 40] }, 'no tile'],
    [ROLL, 'before you roll again'],
    [{ ...ROLL, seat: 1 }, 'turn yet'],
    [{ ...ROLL, seat: 2 }, 'no seat 2'],
    [{ ...ROLL, seat: -1 }, 'no seat -1'],
    [{ type: 'deal' }, 'only roll and shut'],
  ])('%j says "%s", and leaves the session and the next roll alone', async (move, reason) => {
    const game = await atAChoice();
    await expectIllegal(game, move, reason);
    expect((await ok(game.move({ type: 'shut', tiles: [7, 1] }))).events).toMatchObject([{ tiles: [1, 7] }]);
    expect((await ok(game.move(ROLL))).events[0].dice).toEqual([1, 6]);
  });

  test.each([0, 1, 3])('golf is not played with %i dice', async (diceCount) => {
    await expectIllegal(await begin(pupil), { ...ROLL, diceCount }, 'two dice');
  });

  test.each([
    [{ type: 'open', box: 10 }, 'your own'],
    [{ type: 'open', box: 1 }, 'already open'],
    [{ type: 'open', box: 0 }, 'no box 0'],
    [{ type: 'open', box: 11 }, 'no box 11'],
    [{ type: 'pick', box: 2 }, 'deal or no deal'],
    [{ type: 'swap' }, 'deal or no deal'],
    [ROLL, 'deal or no deal'],
  ])('at an offer, %j says "%s" and does not decline it', async (move, reason) => {
    const game = await begin(pupil, TEN_CASES);
    await ok(game.move({ type: 'pick', box: 10 }));
    await ok(game.move({ type: 'open', box: 1 }));
    await expectIllegal(game, move, reason);
  });

  test.each([
    ['type', {}],
    ['type', { type: 'cheat' }],
    ['type', { type: 'constructor' }],
    ['dice', { ...ROLL, dice: [6, 6] }],
    ['tiles', { ...ROLL, tiles: [1] }],
    ['diceCount', { ...ROLL, diceCount: '2' }],
    ['seat', { ...ROLL, seat: 0.5 }],
    ['seat', { ...ROLL, seat: 'length' }],
    ['tiles', { type: 'shut' }],
    ['tiles', { type: 'shut', tiles: 8 }],
    ['tiles', { type: 'shut', tiles: ['8'] }],
    ['box', { type: 'open' }],
  ])('%s is malformed in %j', async (field, move) => {
    const game = await begin(pupil);
    expect(await game.move(move)).toMatchObject(invalid(field));
    expect(await game.read()).toEqual(game.session);
  });

  test('a finished game takes no move and no resignation', async () => {
    const game = await begin(pupil, SIDE_BY_SIDE);
    const finished = await game.playOn();
    for (const response of [await game.move(ROLL), await game.move({ ...ROLL, seat: 0 }), await game.resign()])
      expect(response).toMatchObject(problem(409, 'session-finished'));
    expect(await game.read()).toEqual(finished);
  });
});

describe('several seats on one device', () => {
  test('a move with no seat goes to the one whose turn it is', async () => {
    const game = await begin(pupil, { ...GOLF, seats: mySeats(2) });
    await game.playOn(({ legalMoves }) => legalMoves[0].seat === 1);
    expect((await ok(game.move(ROLL))).events[0]).toMatchObject({ type: 'rolled', seat: 1 });
  });

  test('the seat must be named while several can move', async () => {
    const game = await begin(pupil, SIDE_BY_SIDE);
    expect(await game.move(ROLL)).toMatchObject(invalid('seat'));
    expect(await game.resign()).toMatchObject(invalid('seat'));
    expect((await ok(game.move({ ...ROLL, seat: 1 }))).events[0]).toMatchObject({ type: 'rolled', seat: 1 });
  });
});

describe('resigning', () => {
  test('scores the board as it stands, and a full board for each later round', async () => {
    const game = await begin(pupil, { ...GOLF, rules: { rounds: 3 }, seed: seedRolling([[6, 1]]) });
    await ok(game.move(ROLL));
    const result = { scores: [78 - 1 - 6 - 7 + 78 + 78], winners: [] };
    expect(await ok(game.resign())).toMatchObject({
      events: [
        { type: 'resigned', seat: 0, expired: false },
        { type: 'finished', result },
      ],
      session: { status: 'finished', result, seats: [{ outcome: 'resigned' }] },
    });
  });

  test('the others play on, and the seat cannot resign twice', async () => {
    const game = await begin(pupil, { ...GOLF, seats: mySeats(2) });
    const { session } = await ok(game.resign({ seat: 0 }));
    expect(session).toMatchObject({ status: 'active', legalMoves: [{ seat: 1 }] });
    expect(await game.resign({ seat: 0 })).toMatchObject(problem(409, 'illegal-move'));
    expect(await game.playOn()).toMatchObject({
      seats: [{ outcome: 'resigned' }, { outcome: 'completed' }],
      result: { winners: [1] },
    });
  });

  test('wins nothing in Deal or No Deal, even while an offer stands', async () => {
    const game = await begin(pupil, TEN_CASES);
    await game.playOn(({ state }) => state.phase === 'offer');
    const { session } = await ok(game.resign());
    expect(session).toMatchObject({ state: { phase: 'over', offer: null }, result: { scores: [0], winners: [] } });
  });
});

describe('moves that race', () => {
  test('a stale If-Match is a 412, and the ETag of a move fits the next', async () => {
    const game = await begin(pupil, LONG_GAME);
    const { headers, body } = await game.move(ROLL, { 'If-Match': '"1"' });
    expect(headers.etag).toBe(`"${body.session.version}"`);

    for (const stale of ['"1"', '"999"', 'W/"1"', 'nonsense']) {
      expect(await game.move(ROLL, { 'If-Match': stale })).toMatchObject(problem(412, 'stale-version'));
      expect((await pupil.post(`${game.path}/resign`, {}, { 'If-Match': stale })).status).toBe(412);
    }
    expect(await game.read()).toEqual(body.session);

    expect((await game.move(ROLL, { 'If-Match': headers.etag! })).status).toBe(200);
  });

  // A compressing proxy weakens a tag, and a shell eats its quotes.
  test.each(['*', '"7", "1"', 'W/"1"', '1'])('If-Match: %s fits version 1', async (tag) => {
    const game = await begin(pupil);
    expect((await game.move(ROLL, { 'If-Match': tag })).status).toBe(200);
  });

  test('of 20 with one If-Match, one is played', async () => {
    const game = await begin(pupil, LONG_GAME);
    const replies = await atOnce(20, () => game.move(ROLL, { 'If-Match': '"1"' }));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(412)]);
    expect((await game.events()).filter(({ type }) => type === 'rolled')).toHaveLength(1);
  });

  test('40 with no If-Match give the same game as 40 in a row', async () => {
    const [raced, orderly] = [await begin(pupil, LONG_GAME), await begin(pupil, LONG_GAME)];
    const replies = await atOnce(40, () => ok(raced.move(ROLL)));
    for (let count = 0; count < 40; count++) await ok(orderly.move(ROLL));

    expect((await raced.read()).state).toEqual((await orderly.read()).state);
    const answered = replies.flatMap(({ events }) => events).sort((a, b) => a.number - b.number);
    expect(answered).toEqual((await raced.events()).slice(1));
  });

  test('each is judged against the newest state', async () => {
    const game = await begin(pupil, TEN_CASES);
    const replies = await atOnce(10, (index) => game.move({ type: 'pick', box: index + 1 }));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
    expect((await game.read()).state.heldBox).toBe(replies.findIndex(({ ok }) => ok) + 1);
  });
});
