import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { invalid, ok, pages, problem, signUp } from '../support/api/client.js';
import { begin, giveUp, GOLF, join, mySeats, ROLL, TEN_CASES, withOpenSeats } from '../support/scenarios/play.js';
import { lesson } from '../support/scenarios/school.js';

const pupil = await signUp('Ada');

describe('creating a session', () => {
  test('the game alone gives a ranked solo session of its default preset', async () => {
    const { status, headers, body } = await pupil.post('/v1/sessions', { game: 'shut-the-box' });
    expect(status).toBe(201);
    expect(headers).toMatchObject({ location: `/v1/sessions/${body.id}`, etag: '"1"' });
    expect(body).toMatchObject({
      ...GOLF,
      status: 'active',
      version: 1,
      ranked: true,
      unrankedReasons: [],
      assignmentId: null,
      joinCode: null,
      seats: [{ seat: 0, kind: 'player', name: 'Ada', playerId: pupil.id, outcome: null }],
      state: {
        round: 1,
        boards: [{ open: body.rules.tiles, dice: null, status: 'rolling', turnScores: [], score: 0 }],
      },
      legalMoves: [{ seat: 0, type: 'roll', diceCount: 2 }],
      result: null,
      fairness: { seed: null },
      finishedAt: null,
    });
    expect(await ok(pupil.get(headers.location!))).toEqual(body);
  });

  test('overrides are laid over the preset, and kept ascending', async () => {
    const { session } = await begin(pupil, { ...GOLF, preset: 'thai', rules: { tiles: [9, 2, 4], rounds: 3 } });
    expect(session.rules).toMatchObject({ tiles: [2, 4, 9], rounds: 3, shutting: 'one-face-or-total' });
  });

  test('up to eight seats share a device, each with a name of its own', async () => {
    const { session } = await begin(pupil, { ...GOLF, seats: [{ kind: 'me', name: ' Alpha ' }, ...mySeats(7)] });
    expect(session.seats).toHaveLength(8);
    expect(session.seats[0]).toMatchObject({ name: 'Alpha', playerId: pupil.id });
    expect(session.seats[7]).toMatchObject({ seat: 7, name: 'Ada', playerId: pupil.id });
  });

  test.each([
    [{ seed: 'chosen' }, ['seed']],
    [{ practice: true }, ['practice']],
    [{ rules: { rounds: 2 } }, ['custom-rules']],
    [{ seats: mySeats(2) }, ['shared-seats']],
    [
      { seed: 'x', practice: true, rules: { rounds: 2 }, seats: mySeats(2) },
      ['seed', 'practice', 'custom-rules', 'shared-seats'],
    ],
    [{ seed: null, practice: null, seats: null, rules: null }, []],
    [{ rules: { rounds: null } }, []],
    [{ practice: false, seats: mySeats(1), rules: {} }, []],
    [{ rules: { rounds: 1, tiles: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1] } }, []],
  ])('%j is unranked for the reasons %j', async (asked, unrankedReasons) => {
    const { session } = await begin(pupil, { ...GOLF, ...asked });
    expect(session).toMatchObject({ ranked: unrankedReasons.length === 0, unrankedReasons });
  });

  test.each<[string, object]>([
    ['game', { game: undefined }],
    ['game', { game: 'chess' }],
    ['preset', { preset: 'ten-cases' }],
    ['practice', { practice: 'yes' }],
    ['seed', { seed: '' }],
    ['seed', { seed: 'x'.repeat(129) }],
    ['seed', { seed: 'a\0b' }],
    ['seed', { seed: '\ud83c' }],
    ['seed', { seed: 7 }],
    ['seats', { seats: [] }],
    ['seats', { seats: mySeats(9) }],
    ['seats', { ...TEN_CASES, seats: mySeats(2) }],
    ['seats', { seats: { kind: 'me' } }],
    ['seats', { seats: [null] }],
    ['seats', { seats: [mySeats(1)] }],
    ['kind', { seats: [{ kind: 'you' }] }],
    ['name', { seats: [{ kind: 'me', name: 'A\0da' }] }],
    ['rules', { rules: [] }],
    ['rules', { rules: 'golf' }],
    ['rules.colour', { rules: { colour: 'red' } }],
    ['rules.boxes', { rules: { boxes: 10 } }],
    ['rules.tiles', { rules: { tiles: [] } }],
    ['rules.tiles', { rules: { tiles: [1, 1] } }],
    ['rules.tiles', { rules: { tiles: [13] } }],
    ['rules.tiles', { rules: { tiles: [1.5] } }],
    ['rules.rounds', { rules: { rounds: 201 } }],
    ['rules.rounds', { rules: { rounds: '2' } }],
    ['rules.dieSides', { rules: { dieSides: 1 } }],
    ['rules.shutting', { rules: { shutting: 'gently' } }],
    ['rules', { rules: { scoring: 'digits' } }],
    ['rules', { rules: { diceCount: 1, stopOn: 'double' } }],
    ['rules', { rules: { shutWins: true, turnOrder: 'simultaneous' } }],
    [
      'rules.prizes',
      { ...TEN_CASES, rules: { prizes: [0, 1, 1e10 + 1], boxes: 3, schedule: [1], offerPercents: [9] } },
    ],
    ['rules.schedule', { ...TEN_CASES, rules: { schedule: [1, 1, 1, 1, 1, 1, 1, 2] } }],
    ['rules.offerPercents', { ...TEN_CASES, rules: { offerPercents: [90] } }],
  ])('%s is at fault in %j, and nothing is created', async (field, asked) => {
    const newcomer = await signUp();
    expect(await newcomer.post('/v1/sessions', { ...GOLF, ...asked })).toMatchObject(invalid(field));
    expect((await ok(newcomer.get('/v1/sessions'))).items).toEqual([]);
  });
});

describe('reading a session', () => {
  test('If-None-Match gives 304 until the next event', async () => {
    const game = await begin(pupil);
    for (const tag of ['"1"', 'W/"1"', '"7", "1"', '*'])
      expect(await pupil.get(game.path, { 'If-None-Match': tag })).toMatchObject({
        status: 304,
        headers: { etag: '"1"' },
      });
    const { session } = await ok(game.move(ROLL));
    expect(await pupil.get(game.path, { 'If-None-Match': '"1"' })).toMatchObject({
      status: 200,
      headers: { etag: `"${session.version}"` },
      body: session,
    });
  });

  test("another player's session looks like one that does not exist", async () => {
    const game = await begin(pupil);
    const stranger = await signUp();
    for (const path of [game.path, `/v1/sessions/${randomUUID()}`, '/v1/sessions/latest'])
      for (const response of [
        await stranger.get(path, { 'If-None-Match': '"1"' }),
        await stranger.get(`${path}/events`),
        await stranger.post(`${path}/moves`, ROLL, { 'If-Match': '"9"' }),
        await stranger.post(`${path}/resign`),
      ])
        expect(response).toMatchObject(problem(404, 'not-found'));
    expect(await game.read()).toEqual(game.session);
  });

  test('an id in capitals is the same session', async () => {
    const game = await begin(pupil);
    const { session } = await ok(pupil.post(`/v1/sessions/${game.session.id.toUpperCase()}/moves`, ROLL));
    expect(await game.read()).toEqual(session);
  });

  test('events come oldest first, in pages that may split a move', async () => {
    const game = await begin(pupil, { ...GOLF, seed: 'first', rules: { rounds: 4 } });
    const { version } = await game.playOn();
    const events = (await pages(pupil, `${game.path}/events`, 3)).flat();
    expect(events.map(({ number }) => number)).toEqual(Array.from({ length: version }, (_, index) => index + 1));
    expect(await ok(pupil.get(`${game.path}/events`))).toMatchObject({ items: events.slice(0, 25) });
  });
});

describe('listing sessions', () => {
  test('the list has my own, newest first and each once, by status and game', async () => {
    const me = await signUp();
    const shared = (await begin(me, { ...GOLF, seats: mySeats(3) })).session;
    const finished = (await giveUp(me)).session;
    const deal = (await begin(me, TEN_CASES)).session;
    const list = async (query: string) => (await pages(me, `/v1/sessions${query}`, 1)).flat();

    expect(await list('')).toEqual([deal, finished, shared]);
    expect(await list('?status=active')).toEqual([deal, shared]);
    expect(await list('?status=waiting')).toEqual([]);
    expect(await list('?game=deal-or-no-deal')).toEqual([deal]);
    expect(await list('?game=shut-the-box&status=finished')).toEqual([finished]);
  });

  test('it can keep to games in which I am still in play, or to one assignment', async () => {
    const { alpha: me, beta: friend, work } = await lesson();
    const ids = async (query: string) => (await pages(me, `/v1/sessions?${query}`, 1)).flat().map(({ id }) => id);
    const over = (await giveUp(me, work.attempt)).session;
    const [attempt, waiting] = [await begin(me, work.attempt), await begin(me, withOpenSeats(1))];
    const abandoned = await begin(me, withOpenSeats(1));
    await ok(join(friend, abandoned.session));
    expect((await ok(abandoned.resign())).session.status).toBe('active');

    expect(await ids('unfinished=true')).toEqual([waiting.session.id, attempt.session.id]);
    expect(await ids('unfinished=false')).toHaveLength(4);
    expect(await ids(`assignmentId=${work.id}`)).toEqual([attempt.session.id, over.id]);
    expect(await me.get('/v1/sessions?assignmentId=7')).toMatchObject({ status: 400 });
  });

  test('a new session does not shift the next page', async () => {
    const me = await signUp();
    const oldest = await begin(me);
    await begin(me);
    const { nextCursor } = await ok(me.get('/v1/sessions?limit=1'));
    await begin(me);
    const next = await ok(me.get(`/v1/sessions?limit=1&cursor=${nextCursor}`));
    expect(next).toEqual({ items: [oldest.session], nextCursor: null });
  });

  test.each(['status', 'game'])('an unknown %s is refused', async (field) => {
    expect(await pupil.get(`/v1/sessions?${field}=chess`)).toMatchObject(invalid(field));
  });
});
