import { expect, test } from '@jest/globals';
import { admin, ok, sharedServer } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { pupil, registeredPlatform, teacher, visit } from '../support/lti/launching.js';
import { claim } from '../support/lti/messages.js';
import { GOLF, playGame } from '../support/scenarios/play.js';

const PAST = '2020-01-06T09:00:00.000Z';

async function school(custom: Record<string, unknown> = {}, pupils = [pupil('Alpha')]) {
  const made = await registeredPlatform();
  const course = made.courseWith(custom, teacher(), ...pupils);
  const [head, alpha] = [await course.open(0), await course.open(1)];
  await ok(head.post(`${head.maths}/roster`));
  const grades = async () => (await ok(head.get(`${head.work}/grades`))).items;
  const untilSettled = () => until(async () => (await grades()).every(({ nextTryAt }: any) => !nextTryAt));
  const marksSent = () => made.platform.services.scores.map(({ scoreGiven }) => scoreGiven);
  return { ...made, ...course, head, alpha, grades, untilSettled, marksSent };
}

test.concurrent.each([-120, -3, 120])(
  'links and marks are taken by a platform whose clock is %d s out',
  async (seconds) => {
    const { platform, launch, course, alpha, marksSent } = await school();
    platform.clockAheadMs = seconds * 1000;
    const head = await launch({ course, userId: 'teacher' });
    const body = { ticket: head.deepLinking.ticket, assignments: [{ title: 'Chosen', ...GOLF }] };
    const { returnUrl, jwt } = await ok(head.post('/v1/lti/deep-links', body));
    expect((await visit(returnUrl, { JWT: jwt })).status).toBe(200);
    await playGame(alpha, alpha.attempt);
    await until(() => marksSent().length || platform.refused.length);
    expect([marksSent(), platform.refused]).toEqual([[100], []]);
  },
);

test.concurrent('a clock that is further out is blamed, and not the client id', async () => {
  const { platform, alpha, grades } = await school();
  platform.clockAheadMs = -240_000;
  await playGame(alpha, alpha.attempt);
  await until(async () => (await grades())[0].lastError);
  expect((await grades())[0].lastError).toBe('clocks-differ');
});

test.concurrent(
  'unfinished work is no grade, and a finished one uses up one submission however it changes',
  async () => {
    const { platform, head, alpha, grades, untilSettled, marksSent } = await school({ games: '2' });
    platform.services.allowedSubmissions = 1;
    await playGame(alpha, alpha.attempt);
    await untilSettled();
    expect([(await grades())[0].status, marksSent()]).toEqual(['unfinished', []]);
    await playGame(alpha, alpha.attempt);
    await untilSettled();
    await ok(head.patch(head.work, { games: 4 }));
    await untilSettled();
    expect([marksSent(), platform.refused]).toEqual([[100, 50], []]);
    expect(platform.services.scores.map(({ submits }) => submits)).toEqual([true, false]);
  },
);

test.concurrent(
  'a pupil who never finishes gets their mark at their own deadline, and one who did nothing gets none',
  async () => {
    const { open, head, alpha, untilSettled, marksSent } = await school(
      { games: '4' },
      ['Alpha', 'Beta', 'Gamma'].map(pupil),
    );
    const beta = await open(2);
    for (const player of [alpha, beta, beta]) await playGame(player, player.attempt);
    await ok(head.put(`${head.work}/members/${beta.id}`, { closesAt: '2090-01-06T09:00:00Z' }));
    await ok(head.patch(head.work, { closesAt: PAST }));
    await untilSettled();
    expect(marksSent()).toEqual([25]);
    await ok(head.put(`${head.work}/members/${beta.id}`, { closesAt: new Date(Date.now() + 3000).toISOString() }));
    await until(() => marksSent().length > 1);
    expect(marksSent()).toEqual([25, 50]);
  },
);

test.concurrent(
  "a class's grades stay under a throttle, and being throttled is not called a missing permission",
  async () => {
    const pupils = Array.from({ length: 20 }, (_, index) => pupil(`Pupil ${index}`));
    const { platform, open, head, grades, untilSettled, marksSent } = await school({}, pupils);
    await ok(head.patch(head.work, { showTheory: false }));
    for (let index = 1; index <= pupils.length; index++) {
      const player = await open(index);
      await playGame(player, player.attempt);
    }
    await ok(head.patch(head.work, { showTheory: true }));
    await untilSettled();
    expect([marksSent().length, platform.refused]).toEqual([20, []]);

    platform.mostScoresAtOnce = 0;
    await ok(head.post(`${head.work}/grades/send`, { playerId: (await grades())[0].playerId }));
    await until(async () => (await grades())[0].lastStatus >= 400);
    expect((await grades())[0]).toMatchObject({ status: 'pending', lastStatus: 429 });
  },
);

test.concurrent('a teacher whom the roster never lists stays, and its escaped names are read as text', async () => {
  const { courseWith } = await registeredPlatform();
  const { open } = courseWith({}, teacher(), { ...teacher('manager'), offRoster: true }, pupil('Bo & Co'));
  const [manager, colleague] = [await open(1), await open(0)];
  // The first may join the reading that the manager's own launch began.
  for (let count = 0; count < 2; count++) await ok(colleague.post(`${colleague.maths}/roster`));
  expect((await ok(manager.get(`${manager.maths}/members`))).items).toMatchObject([{ name: 'Bo & Co' }]);
});

test.concurrent('tokens with unknown keys cause one more fetch of the key set, not one each', async () => {
  const { platform, begin, finish, opening } = await school();
  const before = platform.keyFetches;
  for (const kid of ['one', 'two', 'three']) {
    const begun = await begin(opening(1));
    const idToken = await platform.sign(begun.claims, { ...platform.key, kid } as typeof platform.key);
    expect((await finish({ ...begun, idToken })).status).toBe(400);
  }
  expect(platform.keyFetches - before).toBe(1);
});

test.concurrent('registering again keeps the classes and the stored addresses', async () => {
  const { platform, id, open, head } = await school();
  platform.configuration = { jwks_uri: `${platform.url}/other-keys` };
  const { url } = await ok(admin().post('/v1/lti/invitations'));
  expect((await visit(platform.registrationUrl(url))).text).toContain('Oddsbox is registered');
  expect((await ok(admin().get(`/v1/lti/platforms/${id}`))).keysUrl).toBe(platform.settings.keysUrl);
  expect((await open(0)).assignmentId).toBe(head.assignmentId);
});

test.concurrent("a refused launch is explained in the platform's language", async () => {
  const { begin, opening } = await school();
  const { idToken } = await begin(opening(1), { [claim('launch_presentation')]: { locale: 'de' } });
  const { status, text } = await visit(`${sharedServer.url}/lti/launch`, { state: 'used', id_token: idToken });
  expect([status, /<html lang="(\w+)"/.exec(text)![1]]).toEqual([400, 'de']);
});
