import { beforeAll, expect, test } from '@jest/globals';
import { anyone, atOnce, invalid, ok, problem, sharedServer, signUp } from '../support/api/client.js';
import { contentsOf, findSeed } from '../support/scenarios/dice.js';
import { begin, GOLF, join, mySeats, ROLL, TEN_CASES, withOpenSeats } from '../support/scenarios/play.js';
import { openStream } from '../support/api/stream.js';

const LONG = { ...GOLF, rules: { rounds: 5 } };

const COMMENT_AFTER_EVENT = /^data: .*\n\n:.*\n\n/m;

async function listenToIdleGame() {
  const ada = await signUp();
  const { path } = await begin(ada);
  const { body } = await fetch(`${sharedServer.url}${path}/stream`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  let heard = '';
  for await (const text of body!.pipeThrough(new TextDecoderStream()))
    if (COMMENT_AFTER_EVENT.test((heard += text))) break;
  return heard;
}

// Begun first and judged last, since a comment takes up to 15 seconds.
let heardWhileIdle: Promise<string>;
beforeAll(() => void (heardWhileIdle = listenToIdleGame()));

test("a stream tells of others' joins and moves as they happen, and closes after the last", async () => {
  const [ada, sam] = [await signUp(), await signUp()];
  const game = await begin(ada, withOpenSeats(1));
  const stream = await openStream(ada, game.path);
  expect(stream.headers.get('access-control-allow-origin')).toBe('*');
  await ok(join(sam, game.session));
  expect(await stream.readTo(2)).toMatchObject([{ type: 'created' }, { type: 'joined' }]);
  await ok(sam.post(`${game.path}/resign`));
  await game.playOn();
  expect(await stream.readToEnd()).toEqual(await game.events());
});

test('Last-Event-ID resumes from any event with no gap or repeat, and gives 204 after the last', async () => {
  const ada = await signUp();
  const game = await begin(ada, LONG);
  const { session } = await ok(game.move(ROLL));
  const streams = await atOnce(session.version + 1, (lastEventId) => openStream(ada, game.path, { lastEventId }));
  const { version } = await game.playOn();
  const events = await game.events();
  for (const [seen, stream] of streams.entries()) expect(await stream.readToEnd()).toEqual(events.slice(seen));

  const late = await openStream(ada, game.path, { lastEventId: version - 1 });
  expect(await late.readToEnd()).toMatchObject([{ type: 'finished' }]);
  expect(await openStream(ada, game.path, { lastEventId: version })).toMatchObject({ status: 204 });
});

test('streams that open during play miss nothing', async () => {
  const ada = await signUp();
  const game = await begin(ada, { ...GOLF, rules: { rounds: 15 } });
  const streams = await atOnce(15, async () => (await Promise.all([game.move(ROLL), openStream(ada, game.path)]))[1]);
  await ok(game.resign());
  const events = await game.events();
  for (const stream of streams) expect(await stream.readToEnd()).toEqual(events);
});

test.each(['two', '-1', '1.5', '2'])('Last-Event-ID %s is refused in a session of one event', async (lastEventId) => {
  const ada = await signUp();
  expect(await openStream(ada, (await begin(ada)).path, { lastEventId })).toMatchObject(invalid('Last-Event-ID'));
});

test("a stranger's stream is a 404", async () => {
  const game = await begin(await signUp());
  expect(await openStream(await signUp(), game.path)).toMatchObject(problem(404, 'not-found'));
});

test('a reader that reads nothing until a long game is over misses nothing', async () => {
  const ada = await signUp();
  const seats = [...mySeats(1), ...Array(7).fill({ kind: 'bot', strategy: 'random' })];
  const game = await begin(ada, { ...GOLF, seats, rules: { rounds: 30 } });
  const slow = await openStream(ada, game.path);
  await game.playOn();
  const events = await game.events();
  expect(events.length).toBeGreaterThan(1000);
  expect(await slow.readToEnd()).toEqual(events);
  expect(await (await openStream(ada, game.path)).readToEnd()).toEqual(events);
});

test('two deals that differ only in their sealed boxes stream alike', async () => {
  const ada = await signUp();
  const { prizes } = (await begin(ada, TEN_CASES)).session.rules;
  const [one, two] = contentsOf('first', prizes);
  const twin = findSeed((seed) => contentsOf(seed, prizes)[0] !== one && contentsOf(seed, prizes)[1] === two);
  const [first, second] = await atOnce(2, async (index) => {
    const game = await begin(ada, { ...TEN_CASES, seed: index ? twin : 'first' });
    const stream = await openStream(ada, game.path);
    for (const move of [{ type: 'pick', box: 1 }, { type: 'open', box: 2 }, { type: 'deal' }])
      await ok(game.move(move));
    return (await stream.readToEnd()).map((event) => ({ ...event, at: null }));
  });
  expect(first).toContainEqual(expect.objectContaining({ type: 'opened', prize: two }));
  expect(second).toEqual(first);
});

test("signing out ends that token's stream, and not the same player's on another device", async () => {
  const ada = await signUp();
  const { signInCode } = await ok(ada.post('/v1/players/me/sign-in-code'));
  const tablet = await ok(anyone().post('/v1/players/sign-in', { code: signInCode }));
  const game = await begin(ada);
  const [ending, staying] = [await openStream(tablet, game.path), await openStream(ada, game.path)];
  await ok(anyone().post('/v1/players/sign-out', undefined, { Authorization: `Bearer ${tablet.token}` }));
  expect(await ending.readToEnd()).toMatchObject([{ type: 'created' }]);
  await ok(game.resign());
  expect(await staying.readToEnd()).toEqual(await game.events());
});

test("erasure ends the player's stream, and is told on the others'", async () => {
  const [ada, sam] = [await signUp(), await signUp()];
  const game = await begin(ada, withOpenSeats(1));
  await ok(join(sam, game.session));
  const [adas, sams] = [await openStream(ada, game.path), await openStream(sam, game.path)];
  await ok(sam.delete('/v1/players/me'));
  await sams.readToEnd();
  expect((await adas.readTo(4)).slice(2)).toMatchObject([{ type: 'resigned' }, { type: 'anonymised', seat: 1 }]);
  adas.close();
});

test('a stream ends when its session is called off', async () => {
  const ada = await signUp();
  const game = await begin(ada, withOpenSeats(1));
  const stream = await openStream(ada, game.path);
  await stream.readTo(1);
  await ok(ada.delete(game.path));
  expect(await stream.readToEnd()).toHaveLength(1);
});

test('a player may hold 20 streams, and closing one makes room', async () => {
  const ada = await signUp();
  const game = await begin(ada);
  const streams = await atOnce(20, () => openStream(ada, game.path));
  expect(await openStream(ada, game.path)).toMatchObject(problem(409, 'limit-reached'));
  streams[0]!.close();
  let another = await openStream(ada, game.path);
  while (another.status === 409) another = await openStream(ada, game.path);
  await ok(game.resign());
  expect(await another.readToEnd()).toEqual(await game.events());
});

test('a stream with nothing to tell keeps sending comments', async () => {
  expect(await heardWhileIdle).toMatch(COMMENT_AFTER_EVENT);
});
