import { describe, expect, test } from '@jest/globals';
import request from 'supertest';
import { anyone, invalid, ok, problem, sharedServer, signUp } from '../support/api/client.js';
import { begin, GOLF } from '../support/scenarios/play.js';

const pupil = await signUp();
const game = await begin(pupil);
const saying = (pattern: RegExp) => ({ detail: expect.stringMatching(pattern) });
const padded = (bytes: number) => '{"name":"Ada"}'.padEnd(bytes);

describe('bodies', () => {
  test.each(['{"name":', "{'name':'Ada'}", '{"name":"Ada",}', 'name=Ada'])('%s is not JSON', async (body) => {
    expect(await anyone().post('/v1/players', body)).toMatchObject(problem(400, 'invalid-request', saying(/JSON/)));
  });

  test.each(['[]', '[{"name":"Ada"}]', '"Ada"', '7', 'true'])('%s is not an object', async (body) => {
    for (const path of ['/v1/players', '/v1/sessions', `${game.path}/moves`, `${game.path}/resign`])
      expect(await pupil.post(path, body)).toMatchObject(
        problem(400, 'invalid-request', { errors: expect.any(Array) }),
      );
  });

  test('bytes that are not UTF-8 are refused, not stored as a mangled name', async () => {
    const response = await anyone().post('/v1/players', Buffer.from('{"name":"Zoë"}', 'latin1'));
    expect(response).toMatchObject(problem(400, 'invalid-request', saying(/UTF-8/)));
  });

  test('a file saved with a byte-order mark and Windows line ends is read', async () => {
    const type = { 'Content-Type': 'Application/JSON; charset=UTF-8' };
    expect(await ok(anyone().post('/v1/players', '\ufeff{\r\n"name": "Zoë"\r\n}\r\n', type))).toMatchObject({
      name: 'Zoë',
    });
  });

  test('every field at fault is named at once', async () => {
    const response = await pupil.post('/v1/sessions', { ...GOLF, practice: 1, colour: 'red' });
    expect(response).toMatchObject(invalid('practice'));
    expect(response).toMatchObject(invalid('colour'));
  });

  test.each(['__proto__', 'constructor', 'toString', 'id'])('%s is an unknown field like any other', async (field) => {
    expect(await anyone().post('/v1/players', `{"${field}":{"name":"Ada"}}`)).toMatchObject(
      problem(400, 'invalid-request'),
    );
  });

  test.each([
    ['arrays', '['.repeat(30_000) + ']'.repeat(30_000)],
    ['objects', '{"a":'.repeat(10_000) + '1' + '}'.repeat(10_000)],
  ])('%s nested thousands deep are refused', async (_, nest) => {
    for (const field of ['rules', 'seats', 'unknown']) {
      const response = await pupil.post('/v1/sessions', `{"game":"shut-the-box","${field}":${nest}}`);
      expect(response).toMatchObject(problem(400, 'invalid-request'));
    }
  });

  test('a body may be 64 KiB and no more', async () => {
    expect((await anyone().post('/v1/players', padded(65_536))).status).toBe(201);
    expect(await anyone().post('/v1/players', padded(65_537))).toMatchObject(problem(413, 'too-large', saying(/64/)));
  });

  describe.each(['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data', 'application/xml'])(
    '%s',
    (type) => {
      test('is a 415 that asks for JSON', async () => {
        const response = await anyone().post('/v1/players', '{"name":"Ada"}', { 'Content-Type': type });
        expect(response).toMatchObject(problem(415, 'unsupported-media-type', saying(/application\/json/)));
      });

      test('does not matter when the body is empty', async () => {
        expect((await anyone().post('/v1/players', undefined, { 'Content-Type': type })).status).toBe(201);
      });
    },
  );

  test('a route that takes no body still refuses one that is not JSON', async () => {
    const response = await pupil.post('/v1/players/me/sign-in-code', 'x', { 'Content-Type': 'text/plain' });
    expect(response).toMatchObject(problem(415, 'unsupported-media-type'));
  });

  test('an empty JSON body is a request with no fields', async () => {
    expect((await anyone().post('/v1/players', '')).status).toBe(201);
    expect(await pupil.post('/v1/sessions', '')).toMatchObject(invalid('game'));
    expect(await pupil.post(`${game.path}/moves`)).toMatchObject(invalid('type'));
    expect((await (await signUp()).send('DELETE', '/v1/players/me', '')).status).toBe(204);
  });
});

describe('addresses', () => {
  test.each([
    ['GET', '/v1/nothing'],
    ['GET', '/v2/games'],
    ['PUT', '/v1/games'],
    ['GET', '/v1/games/%00'],
    ['GET', `/v1/games/${'x'.repeat(500)}`],
  ])('%s %s is not found', async (method, path) => {
    expect(await anyone().send(method, path)).toMatchObject(problem(404, 'not-found'));
  });

  test.each(['%', '%zz', '%E0%A4%A'])('the broken escape %s is a 400', async (escape) => {
    expect(await anyone().get(`/v1/games/${escape}`)).toMatchObject(problem(400, 'invalid-request'));
  });
});

describe.each([
  ['sessions', '/v1/sessions'],
  ['events', `${game.path}/events`],
  ['bank entries', '/v1/players/me/bank/entries'],
  ['leaders', '/v1/leaderboards/shut-the-box/golf'],
])('the list of %s', (_, path) => {
  test('refuses a limit that is not a whole number from 1 to 100', async () => {
    for (const limit of ['0', '101', '-1', '1.5', 'ten', '1&limit=2'])
      expect(await pupil.get(`${path}?limit=${limit}`)).toMatchObject(invalid('limit'));
  });

  test('refuses a cursor that it never gave', async () => {
    const forged = ['null', '{}', '[]', '[1e99]', '["\\u0000"]', '[1e99,"x"]', '["x","y"]'];
    for (const cursor of [
      'nonsense',
      '%00',
      'a&cursor=b',
      ...forged.map((json) => Buffer.from(json).toString('base64url')),
    ])
      expect(await pupil.get(`${path}?cursor=${cursor}`)).toMatchObject(invalid('cursor'));
  });

  test('refuses a misspelt query field', async () => {
    expect(await pupil.get(`${path}?limt=5`)).toMatchObject(invalid('limt'));
  });
});

describe('pages on other origins', () => {
  const origin = { Origin: 'https://school.example' };
  const listed = (header = '') => header.toLowerCase().split(/,\s*/);

  test.each([
    [200, () => pupil.get(game.path, origin)],
    [304, () => pupil.get(game.path, { ...origin, 'If-None-Match': '"1"' })],
    [400, () => pupil.post('/v1/sessions', '{', origin)],
    [400, () => pupil.get('/v1/games/%zz', origin)],
    [401, () => anyone().get(game.path, origin)],
    [404, () => pupil.get('/nothing', origin)],
    [409, () => game.move({ type: 'deal' }, origin)],
    [413, () => pupil.post('/v1/sessions', padded(70_000), origin)],
    [413, () => pupil.get(game.path, { ...origin, Cookie: 'x'.repeat(20_000) })],
    [415, () => pupil.post('/v1/sessions', 'x', { ...origin, 'Content-Type': 'text/csv' })],
  ])('can read a %i and its headers, without credentials', async (status, call) => {
    const response = await call();
    expect(response).toMatchObject({ status, headers: { 'access-control-allow-origin': '*' } });
    expect(response.headers).not.toHaveProperty('access-control-allow-credentials');
    expect(listed(response.headers['access-control-expose-headers'])).toEqual(
      expect.arrayContaining(['etag', 'location', 'retry-after', 'www-authenticate']),
    );
  });

  test.each(['POST', 'PATCH', 'DELETE'])('may %s with a token, after a preflight that has none', async (method) => {
    const asked = ['authorization', 'content-type', 'if-match'];
    const { headers } = await request(sharedServer.url)
      .options('/v1/players/me')
      .set({ ...origin, 'Access-Control-Request-Method': method, 'Access-Control-Request-Headers': asked.join() })
      .expect(204);
    expect(headers['access-control-allow-methods']).toContain(method);
    expect(listed(headers['access-control-allow-headers'])).toEqual(expect.arrayContaining(asked));
  });
});

test('an answer has a request id, and no cache may keep it', async () => {
  const [first, second] = [await pupil.get('/v1/players/me'), await anyone().get('/v1/players/me')];
  expect(new Set([undefined, first.headers['x-request-id'], second.headers['x-request-id']]).size).toBe(3);
  expect(first.headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
});

test('the health check needs no token', async () => {
  expect((await anyone().get('/health')).status).toBe(200);
});
