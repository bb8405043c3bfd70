import { describe, expect, test } from '@jest/globals';
import { differences, differencesInAnswer } from './differences.js';
import { breaksIn } from './openapi-breaks.js';
import { filesOf, readJson } from './releases.js';

describe('the check of the OpenAPI document', () => {
  const released = readJson(filesOf('0.1.0').openapi);
  const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

  /** The breaks that an edit makes. It is given the schemas, with `list` for GET /v1/sessions. */
  function breaksAfter(edit: (parts: any) => unknown) {
    const copy = JSON.parse(JSON.stringify(released));
    const { paths, components, webhooks } = copy;
    const { schemas } = components;
    const list = paths['/v1/sessions'].get;
    const limit = list.parameters.find(({ name }: any) => name === 'limit');
    edit({ ...schemas, schemas, paths, webhooks, list, limit });
    return breaksIn(released, copy);
  }

  test.each<[string, (parts: any) => unknown]>([
    ['/v1/games is gone', ({ paths }) => delete paths['/v1/games']],
    ['/v1/sessions post is gone', ({ paths }) => delete paths['/v1/sessions'].post],
    ['changed its operationId', ({ list }) => (list.operationId = 'games')],
    ['no longer admits player', ({ list }) => (list.security = [{ site: [] }])],
    ['no longer admits nobody', ({ paths }) => (paths['/health'].get.security = [{ player: [] }])],
    ['query limit is gone', ({ limit }) => (limit.name = 'size')],
    ['query limit is now required', ({ limit }) => (limit.required = true)],
    ['query year is now required', ({ list }) => list.parameters.push({ name: 'year', in: 'query', required: true })],
    ['limit changed its maximum', ({ limit }) => (limit.schema.maximum = 99)],
    ['limit changed its minimum', ({ limit }) => (limit.schema.minimum = 2)],
    ['limit changed its default', ({ limit }) => (limit.schema.default = 10)],
    ['get 200 is gone', ({ list }) => delete list.responses[200]],
    [
      'text/csv is gone',
      ({ paths }) => delete paths['/v1/assignments/{id}/results'].get.responses[200].content['text/csv'],
    ],
    ['ETag is gone', ({ paths }) => delete paths['/v1/sessions/{id}'].get.responses[200].headers.ETag],
    ['body is now required', ({ paths }) => (paths['/v1/players'].post.requestBody.required = true)],
    ['schemas Bank is gone', ({ schemas }) => delete schemas.Bank],
    ['Bank balance is gone', ({ Bank }) => delete Bank.properties.balance],
    ['Bank balance is no longer required', ({ Bank }) => delete Bank.required],
    ['Bank balance changed its type', ({ Bank }) => (Bank.properties.balance.type = ['integer', 'null'])],
    ['Result winners items changed its type', ({ Result }) => (Result.properties.winners.items.type = 'number')],
    ['Player id changed its format', ({ Player }) => delete Player.properties.id.format],
    ['Seat kind changed its enum', ({ Seat }) => delete Seat.properties.kind.enum],
    ['NewSeat kind lost the value bot', ({ NewSeat }) => NewSeat.properties.kind.enum.pop()],
    ['NewSeat name is now required', ({ NewSeat }) => NewSeat.required.push('name')],
    ['NewSeat name changed its pattern', ({ NewSeat }) => (NewSeat.properties.name.pattern = '^[a-z]+$')],
    [
      'ShutTheBoxOverrides tiles changed its maxItems',
      ({ ShutTheBoxOverrides }) => (ShutTheBoxOverrides.properties.tiles.maxItems = 9),
    ],
    ['Move member RollMove is gone', ({ Move }) => Move.oneOf.shift()],
    ['Move changed its discriminator', ({ Move }) => (Move.discriminator.propertyName = 'kind')],
    [
      'session may now be null',
      ({ Played }) => (Played.properties.session = { anyOf: [ref('Session'), { type: 'null' }] }),
    ],
    [
      'SessionFinished data is no longer required',
      ({ SessionFinished }) => (SessionFinished.required = ['type', 'timestamp']),
    ],
  ])('finds: %s', (line, edit) => {
    expect(breaksAfter(edit)).toContainEqual(expect.stringContaining(line));
  });

  test.each<[string, (parts: any) => unknown]>([
    ['a new route', ({ paths }) => (paths['/v1/marks'] = paths['/v1/games'])],
    ['a new optional parameter', ({ list }) => list.parameters.push({ name: 'year', in: 'query' })],
    ['a wider bound on what is sent', ({ limit }) => (limit.schema.maximum = 200)],
    ['a field that need no longer be sent', ({ NewSeat }) => delete NewSeat.required],
    [
      'a new field in an answer',
      ({ Bank }) => Bank.required.push('debt') && (Bank.properties.debt = { type: 'integer' }),
    ],
    ['a new value of an enum', ({ Seat }) => Seat.properties.kind.enum.push('guest')],
    ['a new kind of event', ({ Event }) => Event.oneOf.push(ref('Bank'))],
    ['a further way to authenticate', ({ list }) => list.security.push({ site: [] })],
  ])('allows %s', (_name, edit) => {
    expect(breaksAfter(edit)).toEqual([]);
  });
});

describe('the check of answers', () => {
  const answer = (body: unknown, type = 'application/json') => ({
    status: 200,
    headers: { 'content-type': type },
    body,
  });

  test.each([
    [{ a: { b: 1 } }, { a: {} }, '/a/b was 1, and is missing'],
    [{ a: null }, { a: 0 }, '/a was null, and is 0'],
    [{ a: [] }, { a: {} }, '/a was [], and is {}'],
    [{ a: [1] }, { a: [1, 2] }, '/a had 1 items, and has 2'],
    [{ a: 0.25 }, { a: 0.250001 }, '/a was 0.25, and is 0.250001'],
    [{ a: 1e15 }, { a: 1e15 + 1 }, '/a was 1000000000000000, and is 1000000000000001'],
  ])('tells %j from %j', (was, now, line) => {
    expect(differences(was, now)).toEqual([line]);
  });

  test('allows a new field, and the last digit of a fraction', () => {
    expect(differences([{ mean: 0.3 }], [{ mean: 0.1 + 0.2, median: 1 }])).toEqual([]);
  });

  test('allows a new column only at the end of a CSV file', () => {
    const to = (text: string) => differencesInAnswer(answer('a,b\r\n', 'text/csv'), answer(text, 'text/csv'));
    expect(to('a,b,c\r\n')).toEqual([]);
    expect(to('a,c,b\r\n')).toEqual(['/body/0/1 was "b", and is "c"']);
  });

  test('holds a corrected answer to its right value', () => {
    const [wrong, right] = [answer({ score: null }), answer({ score: 3 })];
    expect(differencesInAnswer(wrong, right, { '/body/score': 3 })).toEqual([]);
    expect(differencesInAnswer(wrong, wrong, { '/body/score': 3 })).toEqual(['/body/score was 3, and is null']);
  });
});
