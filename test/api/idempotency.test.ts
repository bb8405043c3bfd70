import { expect, test } from '@jest/globals';
import { atOnce, type Client, invalid, ok, problem, signUp } from '../support/api/client.js';
import { begin, GOLF, join, ROLL, TEN_CASES, withOpenSeats } from '../support/scenarios/play.js';

type Answer = Awaited<ReturnType<Client['send']>>;

const key = (text = 'first') => ({ 'Idempotency-Key': text });
const isReplay = ({ headers }: Answer) => headers['idempotent-replayed'] === 'true';
const gist = ({ status, body, headers }: Answer) => ({ status, body, etag: headers.etag, location: headers.location });
const longGame = async () => begin(await signUp(), { ...GOLF, rules: { rounds: 50 } });

/** One answer is the first, and the others are replays of it. */
function expectOneAnswer(...answers: Answer[]) {
  const firsts = answers.filter((answer) => !isReplay(answer));
  expect(firsts).toMatchObject([{ ok: true }]);
  for (const answer of answers) expect(gist(answer)).toEqual(gist(firsts[0]!));
}

test('a repeated creation gets the first answer, however far the game has gone', async () => {
  const [ada, sam] = [await signUp(), await signUp()];
  const create = () => ada.post('/v1/sessions', withOpenSeats(1), key());
  const first = await create();
  await ok(join(sam, first.body));
  for (const player of [ada, sam]) await ok(player.post(`/v1/sessions/${first.body.id}/resign`));
  expectOneAnswer(first, await create());
});

test('every move of a finished game replays as it was answered, and pays once', async () => {
  const ada = await signUp();
  const game = await begin(ada, TEN_CASES);
  const moves = [{ type: 'pick', box: 1 }, { type: 'open', box: 2 }, { type: 'deal' }];
  const firsts = [];
  for (const move of moves) firsts.push(await game.move(move, key(move.type)));
  for (const [index, move] of moves.entries()) expectOneAnswer(firsts[index]!, await game.move(move, key(move.type)));
  expect(await ok(ada.get('/v1/players/me/bank'))).toEqual({ balance: (await game.read()).result.scores[0] });
});

test('an early move of a long game with bots replays as it was answered', async () => {
  const bots = Array(7).fill({ kind: 'bot', strategy: 'random' });
  const game = await begin(await signUp(), { ...GOLF, rules: { rounds: 50 }, seats: [{ kind: 'me' }, ...bots] });
  await game.playOn(({ version }) => version > 1000);
  const first = await game.move(ROLL, key());
  await ok(game.resign());
  expectOneAnswer(first, await game.move(ROLL, key()));
});

test('20 repeats at once make one session', async () => {
  const ada = await signUp();
  expectOneAnswer(...(await atOnce(20, () => ada.post('/v1/sessions', GOLF, key()))));
  expect((await ok(ada.get('/v1/sessions'))).items).toHaveLength(1);
});

test('20 repeats at once roll once', async () => {
  const game = await longGame();
  const answers = await atOnce(20, () => game.move(ROLL, key()));
  expectOneAnswer(...answers);
  expect(await game.read()).toEqual(answers[0]!.body.session);
});

test('a repeat is replayed before If-Match is looked at', async () => {
  const game = await longGame();
  const roll = (text: string) => game.move(ROLL, { ...key(text), 'If-Match': '"1"' });
  expectOneAnswer(await roll('first'), await roll('first'));
  expect(await roll('second')).toMatchObject(problem(412, 'stale-version'));
});

test('quotes round a key and the order of fields make no difference', async () => {
  const game = await longGame();
  expectOneAnswer(
    await game.move({ seat: 0, ...ROLL }, key('a b')),
    await game.move({ ...ROLL, seat: 0 }, key('"a b"')),
  );
});

test('a key cannot be used for another body, session or route', async () => {
  const ada = await signUp();
  const [game, other] = [await begin(ada, TEN_CASES), await begin(ada, TEN_CASES)];
  const { session } = await ok(game.move({ type: 'pick', box: 1 }, key()));
  for (const reused of [
    await game.move({ type: 'open', box: 2 }, key()),
    await other.move({ type: 'pick', box: 1 }, key()),
    await ada.post(`${game.path}/resign`, {}, key()),
    await ada.post('/v1/sessions', GOLF, key()),
  ])
    expect(reused).toMatchObject(problem(422, 'idempotency-key-reused'));
  expect((await ok(ada.get('/v1/sessions'))).items).toEqual([other.session, session]);
});

test('one key sent to several sessions at once moves one', async () => {
  const ada = await signUp();
  const games = await atOnce(6, () => begin(ada));
  const answers = await Promise.all(games.map((game) => game.move(ROLL, key())));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422, 422, 422]);
});

test('players do not share keys', async () => {
  const answers = await atOnce(2, async () => (await signUp()).post('/v1/sessions', GOLF, key()));
  expect(answers.map(isReplay)).toEqual([false, false]);
  expect(answers.map(({ status }) => status)).toEqual([201, 201]);
});

test('a refused request does not use up its key', async () => {
  const game = await longGame();
  expect((await game.move({ type: 'shut', tiles: [1] }, key())).status).toBe(409);
  expect((await game.move(ROLL, { ...key(), 'If-Match': '"9"' })).status).toBe(412);
  expectOneAnswer(await game.move(ROLL, key()), await game.move(ROLL, key()));
});

test('a key has 1 to 255 characters', async () => {
  const game = await longGame();
  for (const text of ['""', 'k'.repeat(256)])
    expect(await game.move(ROLL, key(text))).toMatchObject(invalid('Idempotency-Key'));
  expect((await game.move(ROLL, key('k'.repeat(255)))).status).toBe(200);
});
