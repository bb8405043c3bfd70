import { KeyObject } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { exportSPKI, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { admin, atOnce, invalid, ok, problem, sharedServer } from '../support/api/client.js';
import { pupil, registeredPlatform, teacher, visit } from '../support/lti/launching.js';
import { claim } from '../support/lti/messages.js';
import { startPlatform } from '../support/lti/platform.js';
import { playGame } from '../support/scenarios/play.js';
import { startReceiver } from '../support/programs/receiver.js';

const { platform, begin, finish, launch, courseWith } = await registeredPlatform({ deploymentIds: ['school-1'] });
const golf = courseWith({ preset: 'golf' }, teacher(), pupil('Alpha'));
const MEMBERSHIP = 'http://purl.imsglobal.org/vocab/lis/v2/membership';
const post = ({ state, idToken }: { state: string; idToken: string }) =>
  visit(platform.tool.launch, { state, id_token: idToken });

describe('a token', () => {
  const now = Math.floor(Date.now() / 1000);
  const { clientId } = platform.settings;

  test.each<[string, Record<string, unknown>]>([
    ['issuer', { iss: 'https://other.example' }],
    ['clientId', { aud: 'other' }],
    ['azp', { azp: 'other' }],
    ['azp', { aud: [clientId, 'other'] }],
    ['expired', { iat: now - 500, exp: now - 400 }],
    ['expired', { exp: undefined }],
    ['expired', { iat: now - 3600, exp: now + 3600 }],
    ['not yet valid', { iat: now + 3600, exp: now + 7200 }],
    ['nonce', { nonce: 'other' }],
    ['version', { [claim('version')]: '1.1' }],
    ['message type', { [claim('message_type')]: 'LtiStartProctoring' }],
    ['deploymentIds', { [claim('deployment_id')]: 'school-2' }],
    ['deployment_id', { [claim('deployment_id')]: undefined }],
    ['resource_link', { [claim('resource_link')]: {} }],
    ['(sub)', { sub: undefined }],
  ])('is refused with a page that says "%s" for %j', async (words, changes) => {
    const begun = await begin(golf.opening(1), changes);
    expect(await post(begun)).toMatchObject({ status: 400, text: expect.stringContaining(words), facts: undefined });
    expect(await finish(begun)).toMatchObject(problem(400, 'invalid-request'));
  });

  test("is refused unless it is signed by RS256 with the platform's key", async () => {
    const begun = await begin(golf.opening(1));
    const { kid, publicKey, privateKey } = platform.key;
    const asSecret = new TextEncoder().encode(await exportSPKI(publicKey));
    for (const idToken of [
      await platform.sign(begun.claims, { kid, ...(await generateKeyPair('RS256')) }),
      await new SignJWT(begun.claims).setProtectedHeader({ alg: 'HS256', kid }).sign(asSecret),
      await new SignJWT(begun.claims).setProtectedHeader({ alg: 'RS384', kid }).sign(KeyObject.from(privateKey)),
      new UnsecuredJWT(begun.claims).encode(),
      'nonsense',
    ])
      expect((await finish({ ...begun, idToken })).body.detail).toContain('signature');
    await ok(finish(begun));
  });

  test('may have a list for its audience, no name, a slow clock, and a key that is new', async () => {
    await platform.rotateKey();
    await golf.open(1, { aud: [clientId], name: undefined, email: undefined, iat: now - 200, exp: now - 100 });
    await golf.open(1, { aud: [clientId, 'other'], azp: clientId });
  });

  test('works once, and only for the browser that began the login', async () => {
    const [begun, other] = await atOnce(2, () => begin(golf.opening(1)));
    expect((await post(begun!)).facts).toMatchObject({ step: 'launch', state: begun!.state });
    expect((await post(begun!)).text).not.toContain(begun!.binding);
    expect((await finish({ ...begun!, binding: other!.binding })).status).toBe(400);
    expect((await finish({ ...other!, idToken: begun!.idToken })).status).toBe(400);
    expect((await atOnce(4, () => finish(begun!))).map(({ status }) => status).sort()).toEqual([201, 400, 400, 400]);
    expect((await post(begun!)).status).toBe(400);
  });
});

test('a login may come as a form, and a wrong one gets a page that names the setting', async () => {
  const fields = platform.loginFields(golf.opening(1));
  const { facts, headers } = await visit(platform.tool.login, { ...fields, lti_storage_target: '_parent' });
  expect(facts.storage).toEqual({ target: '_parent', origin: platform.url });
  expect([headers.get('set-cookie'), headers.get('x-frame-options')]).toEqual([null, null]);
  expect(platform.claimsFor(new URL(facts.authUrl).searchParams).sub).toBe('id-of-Alpha');

  const wrong = async (changes: object) => (await visit(platform.tool.login, { ...fields, ...changes })).text;
  expect(await wrong({ iss: '<b>other' })).toContain('issuer &#60;b&#62;other');
  expect(await wrong({ client_id: 'other' })).toContain('clientId');
  expect((await visit(platform.tool.launch, { error: 'login_required' })).text).toContain('login_required');
});

test.each<[string, string[]]>([
  ['teacher', ['Instructor']],
  ['teacher', [`${MEMBERSHIP}/Instructor#TeachingAssistant`]],
  ['pupil', [`${MEMBERSHIP}#Learner`, 'http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor']],
  ['pupil', [`${MEMBERSHIP}/Learner#Instructor`]],
  ['guest', ['http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator', `${MEMBERSHIP}#Mentor`]],
  ['guest', []],
])('a %s has the roles %j', async (role, roles) => {
  const { open } = courseWith({}, { user_id: 'someone', roles });
  const person = await open(0);
  expect([person.role, person.classId === null, person.practice === null]).toEqual([
    role,
    role === 'guest',
    role !== 'guest',
  ]);
});

test('a class that arrives before its teacher gets one assignment, and cannot shed its attempts', async () => {
  const pupils = ['Alpha', 'Beta', 'Gamma', 'delta@school.example'].map(pupil);
  const { open } = courseWith({ ' Preset ': 'Lucky 7', games: '1', attempts: ' 1 ', other: 'x' }, ...pupils, teacher());
  const [alpha, ...others] = await atOnce(4, open);
  expect(new Set([alpha, ...others].map(({ work }) => work)).size).toBe(1);
  expect(await ok(alpha.get(alpha.work))).toMatchObject({
    title: 'Monday',
    preset: 'lucky-7',
    attempts: 1,
    ranked: false,
  });
  const { seats } = await playGame(alpha, alpha.attempt);
  expect(seats[0].name).not.toBe('Alpha');
  for (const path of ['/v1/players/me', `${alpha.maths}/members/${alpha.id}`])
    expect(await alpha.delete(path)).toMatchObject(problem(403, 'forbidden'));
  expect(await (await open(0)).post('/v1/sessions', alpha.attempt)).toMatchObject(problem(409, 'no-attempts-left'));

  const head = await open(4);
  expect(await ok(head.get(head.maths))).toMatchObject({ name: 'Year 8 Maths', role: 'teacher', joinCode: null });
  expect(await head.post(`${head.maths}/join-code`)).toMatchObject(problem(403, 'forbidden'));
  const results = JSON.stringify((await ok(head.get(`${head.work}/results`))).items);
  expect([results.includes('Alpha'), results.includes('@')]).toEqual([true, false]);
  await ok(admin().delete(`/v1/players/${head.id}`));
  await ok(alpha.get(alpha.work));
});

test('parameters may be in the signed address of a link', async () => {
  const { open } = courseWith({}, pupil('Alpha'));
  const alpha = await open(0, { [claim('target_link_uri')]: `${platform.tool.launch}?preset=thai` });
  expect((await ok(alpha.get(alpha.work))).preset).toBe('thai');
});

test("a link's wrong parameter is named, and a mended or changed one is followed until someone has played", async () => {
  const { link, opening, open } = courseWith({ preset: 'gulf' }, teacher(), pupil('Alpha'));
  expect((await finish(await begin(opening(0)))).body.detail).toMatch(/custom parameters.*no preset "gulf"/);
  link.custom = { preset: 'golf' };
  await open(0);
  link.custom = { preset: 'thai' };
  const alpha = await open(1);
  expect((await playGame(alpha, alpha.attempt)).preset).toBe('thai');
  link.custom = { preset: 'golf' };
  expect((await open(0)).notice).toContain('already played');
});

test('a deep link hides its answers from the pupil who carries it, outlasts a new key, and is new in a copied course', async () => {
  const course = platform.addCourse([teacher(), pupil('Alpha')]);
  expect((await finish(await begin({ course, userId: 'id-of-Alpha' }))).body.detail).toContain('Only a teacher');
  const head = await launch({ course, userId: 'teacher' });
  const questions = [{ kind: 'number', prompt: 'How many?', answer: '1,250' }];
  const chosen = {
    ticket: head.deepLinking.ticket,
    assignments: [{ title: 'Chosen', game: 'shut-the-box', games: 0, questions }],
  };
  expect(await (await golf.open(1)).post('/v1/lti/deep-links', chosen)).toMatchObject(invalid('ticket'));
  const { returnUrl, jwt } = await ok(head.post('/v1/lti/deep-links', chosen, { 'Accept-Language': 'de' }));
  await ok(admin().post('/v1/lti/keys'));
  expect((await visit(returnUrl, { JWT: jwt })).text).toContain('Added');
  const sealed = course.links[0]!.custom.assignment as string;
  expect(sealed.split('.')).toHaveLength(5);

  const copy = platform.copyCourse(course, course.members);
  const [first, second] = await atOnce(2, (index) => {
    const taken = [course, copy][index]!;
    return launch({ course: taken, link: taken.links[0], userId: 'id-of-Alpha' });
  });
  expect([first.id === second.id, first.classId === second.classId, first.work === second.work]).toEqual([
    true,
    false,
    false,
  ]);
  const [{ id }] = (await ok(second.get(second.work))).questions;
  expect(await ok(second.put(`${second.work}/answers/${id}`, { value: '1.25' }))).toMatchObject({ correct: true });
  expect(platform.refused).toEqual([]);
});

test("two schools of one issuer cannot see or become each other's users", async () => {
  const { authUrl, tokenUrl, keysUrl, issuer } = platform.settings;
  const other = await registeredPlatform({ issuer, authUrl, tokenUrl, keysUrl });
  other.platform.settings.issuer = issuer;
  other.platform.key = platform.key;
  const theirs = other.courseWith({}, teacher());
  const [ours, stranger] = [
    await golf.open(0),
    await theirs.open(0, { iss: issuer, [claim('context')]: { id: golf.course.id } }),
  ];
  expect(stranger.id).not.toBe(ours.id);
  expect(await stranger.get(ours.work)).toMatchObject(problem(404, 'not-found'));
  const begun = await begin(golf.opening(0), { aud: other.platform.settings.clientId });
  expect((await finish(begun)).status).toBe(400);
  expect(await admin().post('/v1/lti/platforms', platform.settings)).toMatchObject(problem(409, 'already-registered'));

  await ok(admin().delete(`/v1/lti/platforms/${other.id}`));
  expect((await stranger.get('/v1/players/me')).status).toBe(401);
});

test("an invitation registers one platform, whose configuration must be its issuer's and cannot lead to a private host", async () => {
  const [moodle, bystander] = [await startPlatform(), await startReceiver()];
  const url = moodle.registrationUrl((await ok(admin().post('/v1/lti/invitations'))).url);
  for (const [configuration, words] of [
    [{ issuer: 'https://other.example' }, 'other.example'],
    [{ jwks_uri: 'javascript:' }, 'jwks_uri'],
    [{ registration_endpoint: bystander.url }, 'private-address'],
  ] as const) {
    moodle.configuration = configuration;
    expect(await visit(url)).toMatchObject({ status: 400, text: expect.stringContaining(words) });
  }
  moodle.configuration = {};
  const { clientId } = moodle.settings;
  moodle.settings.clientId = platform.settings.clientId;
  expect(await visit(url)).toMatchObject({ status: 409, text: expect.stringContaining('already has the client id') });
  moodle.settings.clientId = clientId;
  expect((await visit(url)).text).toContain('org.imsglobal.lti.close');
  expect([(await visit(url)).status, bystander.connections, moodle.refused]).toEqual([404, 0, []]);
  expect(moodle.tool.launch).toBe(`${sharedServer.url}/lti/launch`);
  expect((await visit(`${sharedServer.url}/lti`)).text).toContain(`"oidc_initiation_url": "${moodle.tool.login}"`);
});
