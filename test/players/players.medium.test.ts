import { describe, expect, test } from '@jest/globals';
import { admin, anyone, atOnce, client, invalid, ok, problem, signUp } from '../support/api/client.js';
import { begin } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';

describe('names', () => {
  const realNames = ['王小明', 'தமிழ்ச்செல்வி', 'مریم\u200cسادات', 'Zoë 🎲', '👩\u200d🔬', "O'Brien", 'x'.repeat(40)];
  const refusedByFilters = ['Anusha', 'Harshit', 'Dickson', 'Fukuda', 'Wang'];
  const likeCode = ['=1+1', '<b>', "'; DROP TABLE players; --", '007', 'null'];

  test.each([...realNames, '🎲'.repeat(40), ...refusedByFilters, ...likeCode])(
    '%s comes back unchanged',
    async (name) => {
      const pupil = await signUp(name);
      expect(pupil.name).toBe(name);
      expect(await ok(pupil.get('/v1/players/me'))).toMatchObject({ id: pupil.id, name });
      expect((await (await begin(pupil)).read()).seats[0].name).toBe(name);
    },
  );

  test.each([
    ['  Ada ', 'Ada'],
    ['\u00a0Ada\r\n', 'Ada'],
    ['Zoe\u0308', 'Zo\u00eb'],
    [` ${'e\u0301'.repeat(40)} `, '\u00e9'.repeat(40)],
  ])('%j is tidied', async (typed, name) => {
    expect((await signUp(typed)).name).toBe(name);
  });

  test.each([
    [''],
    ['   '],
    ['x'.repeat(41)],
    ['A\0da'],
    ['A\nda'],
    ['A\u0085da'],
    ['\ud83c'],
    ['\u200b'],
    ['A\u202eda'],
    [7],
    [['Ada']],
    [{}],
  ])('%j is refused, at sign-up and as a new name', async (name) => {
    expect(await anyone().post('/v1/players', { name })).toMatchObject(invalid('name'));
    const pupil = await signUp('Ada');
    expect(await pupil.patch('/v1/players/me', { name })).toMatchObject(invalid('name'));
    expect((await ok(pupil.get('/v1/players/me'))).name).toBe('Ada');
  });

  test('a player who gives none gets a nickname', async () => {
    const names = (await atOnce(30, () => signUp())).map(({ name }) => name);
    for (const name of names) expect(name).toMatch(/^[A-Z][\w ]{3,39}$/);
    expect(new Set(names).size).toBeGreaterThan(20);
  });

  test('two players may share one', async () => {
    expect((await signUp('Sam')).id).not.toBe((await signUp('Sam')).id);
  });

  test('a new name counts at once, and a seat keeps the name that it was taken with', async () => {
    const pupil = await signUp('Ada');
    const earlier = await begin(pupil);
    expect(await ok(pupil.patch('/v1/players/me', { name: ' Grace ' }))).toMatchObject({ id: pupil.id, name: 'Grace' });
    expect(await ok(pupil.patch('/v1/players/me', {}))).toMatchObject({ name: 'Grace' });
    expect((await begin(pupil)).session.seats[0].name).toBe('Grace');
    expect((await earlier.read()).seats[0].name).toBe('Ada');
  });
});

describe('tokens', () => {
  test.each([undefined, 'Bearer', 'Bearer nonsense', 'Basic YTpi', 'Bearer \u00e9'])('%s is a 401', async (header) => {
    const response = await anyone().get('/v1/players/me', header ? { Authorization: header } : {});
    expect(response).toMatchObject(problem(401, 'unauthenticated'));
    expect(response.headers['www-authenticate']).toMatch(/^Bearer/);
  });

  test('a token works in the header, whatever the case of its scheme, and nowhere else', async () => {
    const { token } = await signUp();
    expect((await anyone().get('/v1/players/me', { Authorization: `bearer ${token}` })).status).toBe(200);
    expect((await anyone().get(`/v1/players/me?access_token=${token}`)).status).toBe(401);
    expect((await anyone().get('/v1/players/me', { Cookie: `token=${token}` })).status).toBe(401);
  });

  test('the admin is no player', async () => {
    expect(await admin().get('/v1/players/me')).toMatchObject(problem(403, 'forbidden'));
  });
});

describe('signing in on another device', () => {
  const newCode = async (pupil: ReturnType<typeof client>) =>
    (await ok(pupil.post('/v1/players/me/sign-in-code'))).signInCode as string;
  const signIn = (code: unknown) => anyone().post('/v1/players/sign-in', { code });

  test('a code works again and again, however it is typed, and each time gives one more token', async () => {
    const pupil = await signUp();
    const code = await newCode(pupil);
    const bare = code.replaceAll('-', '');
    const tokens = new Set([pupil.token]);
    for (const typed of [code, code.toLowerCase(), bare, ` ${[...bare].join(' ')}\n`, [...bare].join('\u2013')]) {
      const response = await signIn(typed);
      expect(response).toMatchObject({ status: 200, body: { id: pupil.id, name: pupil.name } });
      tokens.add(response.body.token);
    }
    expect(tokens.size).toBe(6);
    for (const token of tokens) expect((await ok(client(token).get('/v1/players/me'))).id).toBe(pupil.id);
  });

  test('codes hold at least 60 bits, and no two characters that look alike', async () => {
    const pupil = await signUp();
    const codes = (await atOnce(60, () => newCode(pupil))).map((code) => code.replaceAll('-', ''));
    const alphabet = [...new Set(codes.join(''))];
    expect(codes[0]!.length * Math.log2(alphabet.length)).toBeGreaterThanOrEqual(60);
    for (const alike of ['0O', '1IL']) expect(alphabet.filter((sign) => alike.includes(sign)).length).toBeLessThan(2);
  });

  test('a new code replaces the old one', async () => {
    const pupil = await signUp();
    const [old, current] = [await newCode(pupil), await newCode(pupil)];
    expect(await signIn(old)).toMatchObject(problem(401, 'unauthenticated'));
    expect((await signIn(current)).status).toBe(200);
  });

  test.each(['ABCD-EFGH-JKMN', 'short', '骰子'])('the wrong code %j is a 401', async (code) => {
    const response = await signIn(code);
    expect(response).toMatchObject(problem(401, 'unauthenticated'));
    expect(response.headers['www-authenticate']).toMatch(/^Bearer/);
  });

  test.each([undefined, null, 123, '', ' - '])('%j is no code', async (code) => {
    expect(await signIn(code)).toMatchObject(invalid('code'));
  });

  test('a code is no token, and a token no code', async () => {
    const pupil = await signUp();
    expect((await client(await newCode(pupil)).get('/v1/players/me')).status).toBe(401);
    expect((await signIn(pupil.token)).status).toBe(401);
  });

  test('the 101st token ends the oldest', async () => {
    const pupil = await signUp();
    const code = await newCode(pupil);
    await atOnce(99, () => ok(signIn(code)));
    expect((await pupil.get('/v1/players/me')).status).toBe(200);
    const newest = client((await ok(signIn(code))).token);
    expect((await pupil.get('/v1/players/me')).status).toBe(401);
    expect((await newest.get('/v1/players/me')).status).toBe(200);
  });

  test('a device that still sends a dead token can sign in', async () => {
    const code = await newCode(await signUp());
    expect((await client('long-gone').post('/v1/players/sign-in', { code })).status).toBe(200);
  });

  test('signing out ends this token and no other', async () => {
    const atSchool = await signUp();
    const atHome = client((await ok(signIn(await newCode(atSchool)))).token);
    expect((await atSchool.post('/v1/players/sign-out')).status).toBe(204);
    expect(await atSchool.get('/v1/players/me')).toMatchObject(problem(401, 'unauthenticated'));
    expect((await atHome.get('/v1/players/me')).status).toBe(200);
  });
});

test('with PUBLIC_SIGN_UP off, only the admin makes players', async () => {
  const server = await startServer({ PUBLIC_SIGN_UP: 'false' });
  expect(await anyone(server).post('/v1/players')).toMatchObject(problem(401, 'unauthenticated'));

  const pupil = client((await ok(admin(server).post('/v1/players', { name: 'Ada' }))).token, server);
  expect(await pupil.post('/v1/players')).toMatchObject(problem(403, 'forbidden'));
  const { signInCode } = await ok(pupil.post('/v1/players/me/sign-in-code'));
  expect(await ok(anyone(server).post('/v1/players/sign-in', { code: signInCode }))).toMatchObject({ name: 'Ada' });
});
