import { describe, expect, test } from '@jest/globals';
import { ok, type Player, problem, signUp } from '../support/api/client.js';
import { begin, join, ROLL, withOpenSeats } from '../support/scenarios/play.js';
import { lesson } from '../support/scenarios/school.js';
import { openStream } from '../support/api/stream.js';

describe('leaving a game that is waiting', () => {
  test('frees the seat, takes the name from it, and ends what the leaver hears', async () => {
    const [host, guest, ...others] = [await signUp(), await signUp('Ada'), await signUp(), await signUp()];
    const game = await begin(host, withOpenSeats(2));
    await ok(join(guest, game.session));
    const stream = await openStream(guest, game.path);
    await ok(guest.post(`${game.path}/leave`));
    expect((await game.read()).seats).toEqual(game.session.seats);
    expect((await stream.readToEnd()).map(({ type }) => type)).toEqual(['created', 'joined', 'left']);
    expect(await guest.get(game.path)).toMatchObject(problem(404, 'not-found'));

    for (const other of others) await ok(join(other, game.session));
    expect(await others[0]!.post(`${game.path}/leave`)).toMatchObject(problem(409, 'session-full'));
    const heir = await openStream(others[0]!, game.path);
    const first = await ok(game.move(ROLL, { 'Idempotency-Key': 'first' }));
    for (const player of [host, ...others]) await player.post(`${game.path}/resign`);
    expect(await ok(game.move(ROLL, { 'Idempotency-Key': 'first' }))).toEqual(first);
    expect(await heir.readToEnd()).toEqual(await game.events());
  });

  test('gives an attempt back', async () => {
    const { alpha, beta, work } = await lesson({ attempts: 1 });
    const game = await begin(alpha, { ...work.attempt, seats: withOpenSeats(2).seats });
    await ok(join(beta, game.session));
    expect(await ok(beta.get(work.path))).toMatchObject({ attemptsLeft: 0 });
    await ok(beta.post(`${game.path}/leave`));
    expect(await ok(beta.get(work.path))).toMatchObject({ attemptsLeft: 1, activeSessionId: null });
    expect(await ok(alpha.get(work.path))).toMatchObject({ attemptsLeft: 0, activeSessionId: game.session.id });
  });
});

describe('a rematch', () => {
  async function played(friends: Player[], setUp: object) {
    const game = await begin(friends[0]!, setUp);
    await ok(join(friends[1]!, game.session));
    const path = `${game.path}/rematch`;
    expect(await friends[0]!.post(path)).toMatchObject(problem(409, 'session-not-finished'));
    for (const friend of friends) await ok(friend.post(`${game.path}/resign`));
    return path;
  }

  test('waits for the friend, who can see that, and has the same rules and new dice', async () => {
    const [ada, sam] = [await signUp(), await signUp()];
    const path = await played([ada, sam], withOpenSeats(1, { preset: 'thai', rules: { rounds: 3 }, seed: 'old' }));
    expect(await ok(ada.get(path))).toEqual({ waiting: false });
    const next = await ok(sam.post(path));
    expect(next).toMatchObject({
      status: 'waiting',
      preset: 'thai',
      rules: { rounds: 3 },
      unrankedReasons: ['custom-rules'],
      rematchOf: path.split('/')[3],
    });
    expect([await ok(sam.post(path)), await ok(ada.get(path))]).toEqual([next, { waiting: true }]);
    expect(await ok(ada.post(path))).toMatchObject({
      id: next.id,
      status: 'active',
      seats: [{ playerId: ada.id }, { playerId: sam.id }],
    });
  });

  test('is one game for friends who ask at once, and costs each an attempt', async () => {
    const { alpha, beta, work } = await lesson({ attempts: 2 });
    const path = await played([alpha, beta], { ...work.attempt, seats: withOpenSeats(1).seats });
    const [one, other] = await Promise.all([ok(alpha.post(path)), ok(beta.post(path))]);
    expect(one.id).toBe(other.id);
    for (const pupil of [alpha, beta])
      expect(await ok(pupil.get(work.path))).toMatchObject({ attemptsLeft: 0, activeSessionId: one.id });
  });

  test('can be asked for again once it is called off, but not of a friend who is erased', async () => {
    const [ada, sam] = [await signUp(), await signUp()];
    const path = await played([ada, sam], withOpenSeats(1));
    await ok(ada.delete(`/v1/sessions/${(await ok(ada.post(path))).id}`));
    expect(await ok(sam.post(path))).toMatchObject({ status: 'waiting' });
    await ok(sam.delete('/v1/players/me'));
    expect(await ada.post(path)).toMatchObject(problem(403, 'forbidden'));
  });
});
