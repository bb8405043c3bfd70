import { describe, expect, test } from '@jest/globals';
import { atOnce, invalid, ok, problem, signUp } from '../support/api/client.js';
import { begin, GOLF, join, ROLL, TEN_CASES, withOpenSeats } from '../support/scenarios/play.js';

/** Ada's game, which Sam has joined. */
async function shared(setUp: object = withOpenSeats(1)) {
  const [ada, sam] = [await signUp('Ada Lovelace'), await signUp('Sam')];
  const game = await begin(ada, setUp);
  return { ada, sam, game, joined: await ok(join(sam, game.session)) };
}

test('a session waits, with a code and no moves, until its seats are taken', async () => {
  const { sam, game, joined } = await shared();
  expect(game.session).toMatchObject({ status: 'waiting', legalMoves: [], joinCode: expect.any(String) });
  expect(game.session.seats[1]).toMatchObject({ kind: 'open', name: null, playerId: null });
  expect(joined).toMatchObject({ status: 'active', version: 2, ranked: true, joinCode: null });
  expect(joined.seats[1]).toMatchObject({ kind: 'player', name: 'Sam', playerId: sam.id });
  expect(await game.read()).toEqual(joined);
  expect((await ok(sam.get('/v1/sessions'))).items).toEqual([joined]);
  expect(await game.events()).toMatchObject([{ type: 'created' }, { type: 'joined', seat: 1 }]);
});

test('nobody moves or resigns while a seat is open', async () => {
  const game = await begin(await signUp(), withOpenSeats(1));
  for (const refused of [await game.move(ROLL), await game.resign()])
    expect(refused).toMatchObject(problem(409, 'illegal-move', { legalMoves: [] }));
});

test('30 joins at once for three seats seat three players', async () => {
  const game = await begin(await signUp(), withOpenSeats(3));
  const pupils = await atOnce(30, () => signUp());
  const answers = await Promise.all(pupils.map((pupil) => join(pupil, game.session)));
  expect(answers.filter(({ ok }) => !ok)).toMatchObject(Array(27).fill(problem(409, 'session-full')));

  const { seats, version } = await game.read();
  const seated = pupils.filter((_, index) => answers[index]!.ok).map(({ id }) => id);
  expect(
    seats
      .slice(1)
      .map(({ playerId }: { playerId: string }) => playerId)
      .sort(),
  ).toEqual(seated.sort());
  expect(version).toBe(4);
});

test.each([1, 2])('joining again changes nothing, with %i seats offered', async (count) => {
  const { ada, sam, game, joined } = await shared(withOpenSeats(count));
  for (const player of [sam, ada]) expect(await ok(join(player, game.session))).toEqual(joined);
});

test('a double click takes one seat', async () => {
  const [game, sam] = [await begin(await signUp(), withOpenSeats(3)), await signUp()];
  await atOnce(5, () => ok(join(sam, game.session)));
  expect(await game.read()).toMatchObject({ version: 2 });
});

test.each([
  ['in lower case', (code: string) => code.toLowerCase()],
  ['run together', (code: string) => code.replace(/\W/g, '')],
  ['with spaces', (code: string) => ` ${[...code].join(' ')}\n`],
  ["with a phone's dashes", (code: string) => [...code].join('–')],
])('a code works %s', async (_, type) => {
  const { session } = await begin(await signUp(), withOpenSeats(1));
  expect(await ok(join(await signUp(), { joinCode: type(session.joinCode) }))).toMatchObject({ id: session.id });
});

test('a wrong code is a 404, and a game for one has no open seat', async () => {
  const pupil = await signUp();
  expect(await join(pupil, { joinCode: '2222-2222' })).toMatchObject(problem(404, 'not-found'));
  expect(await pupil.post('/v1/sessions', withOpenSeats(1, TEN_CASES))).toMatchObject(invalid('seats'));
});

test("another player's seat is forbidden, and one's own waits for its turn", async () => {
  const { sam, game, joined } = await shared();
  expect(await sam.post(`${game.path}/moves`, { ...ROLL, seat: 0 })).toMatchObject(problem(403, 'forbidden'));
  expect(await sam.post(`${game.path}/resign`, { seat: 0 })).toMatchObject(problem(403, 'forbidden'));
  expect(await sam.post(`${game.path}/moves`, ROLL)).toMatchObject(problem(409, 'illegal-move'));
  expect(await game.read()).toEqual(joined);
});

test('a bot in the first seat plays as soon as the last player joins', async () => {
  const seats = [{ kind: 'bot', strategy: 'best' }, { kind: 'me' }, { kind: 'open' }];
  const { game, joined } = await shared({ ...GOLF, seats });
  expect(game.session.version).toBe(1);
  expect(joined.legalMoves).toMatchObject([{ seat: 1 }]);
});

describe('calling off', () => {
  test('is for the creator, and takes the session and its code from everyone', async () => {
    const { ada, sam, game } = await shared(withOpenSeats(2));
    const stranger = await signUp();
    expect(await sam.delete(game.path)).toMatchObject(problem(403, 'forbidden'));
    expect(await stranger.delete(game.path)).toMatchObject(problem(404, 'not-found'));
    expect((await ada.delete(game.path)).status).toBe(204);
    for (const gone of [await sam.get(game.path), await join(stranger, game.session)])
      expect(gone).toMatchObject(problem(404, 'not-found'));
  });

  test('is too late once the game has begun', async () => {
    const ada = await signUp();
    const game = await begin(ada);
    expect(await ada.delete(game.path)).toMatchObject(problem(409, 'session-full'));
    await ok(game.resign());
    expect(await ada.delete(game.path)).toMatchObject(problem(409, 'session-finished'));
  });

  test('and the last join never both succeed', async () => {
    const [ada, sam] = [await signUp(), await signUp()];
    await atOnce(10, async () => {
      const game = await begin(ada, withOpenSeats(1));
      const answers = await Promise.all([join(sam, game.session), ada.delete(game.path)]);
      expect(['200,409', '404,204']).toContain(answers.map(({ status }) => status).join());
    });
  });
});

describe('an erased player', () => {
  const NAMELESS = { kind: 'player', name: null, playerId: null };

  test('leaves a waiting session with a resigned seat, and the others play it', async () => {
    const { ada, sam, game } = await shared(withOpenSeats(2));
    await ok(ada.delete('/v1/players/me'));
    expect(await ok(sam.get(game.path))).toMatchObject({ status: 'waiting' });
    const { seats, legalMoves } = await ok(join(await signUp(), game.session));
    expect(seats[0]).toMatchObject({ ...NAMELESS, outcome: 'resigned' });
    expect(legalMoves).toMatchObject([{ seat: 1 }]);
  });

  test('takes along a session that nobody had joined', async () => {
    const ada = await signUp();
    const { session } = await begin(ada, withOpenSeats(1));
    await ok(ada.delete('/v1/players/me'));
    expect(await join(await signUp(), session)).toMatchObject(problem(404, 'not-found'));
  });

  test.each([
    ['an active', false, 'resigned'],
    ['a finished', true, 'completed'],
  ])('is in no answer about %s session, not even a replayed one', async (_, finished, outcome) => {
    const { ada, sam, game } = await shared(withOpenSeats(1, { rules: { turnOrder: 'simultaneous' } }));
    const act = () =>
      sam.post(`${game.path}/${finished ? 'resign' : 'moves'}`, finished ? {} : ROLL, { 'Idempotency-Key': 'k' });
    expect((await act()).text).toContain(ada.name);
    if (finished) await game.playOn();
    const before = await game.read();
    await ok(ada.delete('/v1/players/me'));

    const after = await ok(sam.get(game.path));
    expect(after).toMatchObject({ status: before.status, result: before.result });
    expect(after.seats[0]).toMatchObject({ ...NAMELESS, outcome });
    const [replayed, events] = [await act(), await sam.get(`${game.path}/events`)];
    expect(replayed.headers['idempotent-replayed']).toBe('true');
    expect(events.body.items.at(-1)).toMatchObject({ type: 'anonymised', seat: 0, number: after.version });
    for (const { text } of [replayed, events, await sam.get('/v1/players/me/export')])
      expect(text).not.toMatch(new RegExp(`${ada.name}|${ada.id}`));
  });
});
