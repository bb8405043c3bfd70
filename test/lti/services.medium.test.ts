import { expect, test } from '@jest/globals';
import { admin, ok } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { pupil, registeredPlatform, teacher } from '../support/lti/launching.js';
import { ROLES } from '../support/lti/platform.js';
import { SPEC } from '../support/lti/services.js';
import { playGame } from '../support/scenarios/play.js';
import { startReceiver } from '../support/programs/receiver.js';

async function school(custom: Record<string, unknown> = {}) {
  const made = await registeredPlatform();
  const course = made.courseWith(custom, teacher(), pupil('Alpha'));
  const [head, alpha] = [await course.open(0), await course.open(1)];
  const { services } = made.platform;
  const grade = async () => (await ok(head.get(`${head.work}/grades`))).items[0];
  const taken = (count: number) =>
    until(async () => services.scores.length >= count && (await grade()).status !== 'pending');
  return { ...made, ...course, head, alpha, services, grade, taken };
}

test.concurrent(
  'a mark is sent whenever it changes, waits while the theory is hidden, and can be sent again',
  async () => {
    const { platform, services, head, alpha, grade, taken } = await school({ games: '2' });
    await playGame(head, head.attempt);
    const { finishedAt } = await playGame(alpha, alpha.attempt);
    await ok(head.post(`${head.work}/grades/send`));
    await taken(1);
    expect(services.scores).toMatchObject([
      {
        userId: 'id-of-Alpha',
        scoreGiven: 50,
        scoreMaximum: 100,
        activityProgress: 'InProgress',
        gradingProgress: 'FullyGraded',
        submission: { submittedAt: finishedAt },
      },
    ]);

    await ok(head.patch(head.work, { showTheory: false }));
    await playGame(alpha, alpha.attempt);
    await until(async () => (await grade()).nextTryAt === null);
    expect([(await grade()).status, services.scores.length]).toEqual(['held', 1]);
    await ok(head.patch(head.work, { showTheory: true }));
    await taken(2);
    expect(services.scores[1]).toMatchObject({ scoreGiven: 100, activityProgress: 'Completed' });
    expect(await grade()).toMatchObject({ status: 'sent', sentMark: 100 });
    // One for the roster and one for scores, each kept.
    expect([services.tokensGiven, platform.refused]).toEqual([2, []]);

    services.tokens.clear();
    await ok(head.post(`${head.work}/grades/send`));
    await taken(3);
    await ok(head.put(`${head.work}/members/${alpha.id}`, { excused: true }));
    await taken(4);
    expect(services.scores.map(({ scoreGiven }) => scoreGiven)).toEqual([50, 100, 100, undefined]);
    expect(platform.refused).toEqual([expect.stringContaining(': token')]);

    expect((await ok(alpha.get('/v1/players/me/export'))).grades).toHaveLength(1);
    await ok(admin().delete(`/v1/players/${alpha.id}`));
    expect(await grade()).toBeUndefined();
  },
);

test.concurrent('the teacher sees why a mark has not arrived, and it arrives once that is mended', async () => {
  const { platform, services, head, alpha, grade, taken } = await school();
  const { scopes } = services;
  services.scopes = [];
  await playGame(alpha, alpha.attempt);
  await until(async () => (await grade()).lastError);
  expect(await grade()).toMatchObject({ status: 'pending', lastError: 'scope-not-granted' });
  [services.scopes, platform.down] = [scopes, true];
  await ok(head.post(`${head.work}/grades/send`, { playerId: alpha.id }));
  await until(async () => (await grade()).lastError === 'token-status-503');
  platform.down = false;
  await taken(1);
});

test.concurrent('an address in a token may be private only on a registered host', async () => {
  const { open, head, alpha, grade } = await school();
  const bystander = await startReceiver();
  await ok(head.post(`${head.maths}/roster`));
  await open(1, {
    [`${SPEC}/lti-ags/claim/endpoint`]: { scope: [`${SPEC}/lti-ags/scope/score`], lineitem: bystander.url },
    [`${SPEC}/lti-nrps/claim/namesroleservice`]: {
      context_memberships_url: bystander.url.replace('127.0.0.1', 'localhost'),
    },
  });
  await playGame(alpha, alpha.attempt);
  await until(async () => (await grade()).lastError);
  const { error } = await ok(head.post(`${head.maths}/roster`));
  expect([(await grade()).lastError, error, bystander.connections]).toEqual(['private-address', 'private-address', 0]);
});

test.concurrent(
  'a roster fills the class from all its pages, and removes nobody unless it was read whole',
  async () => {
    const { course, services, head } = await school();
    const read = async () => {
      const { error } = await ok(head.post(`${head.maths}/roster`));
      return [error, ...(await ok(head.get(`${head.maths}/members`))).items.map(({ name }: any) => name)];
    };
    await read();
    const nameless = { user_id: 'nameless', roles: ROLES.pupil };
    course.members.push(pupil('Beta'), { ...pupil('Gone'), status: 'Inactive' }, nameless, teacher('colleague'), {
      user_id: 'parent',
      roles: ['Mentor'],
    });
    expect(await read()).toEqual([null, 'Alpha', 'Beta', expect.stringMatching(/ \d\d$/)]);
    expect((await ok(head.get(`${head.maths}/teachers`))).items).toHaveLength(2);

    course.members = [teacher(), { ...pupil('Beta'), name: 'Beta B' }, pupil('Gamma')];
    services.brokenPage = 1;
    expect(await read()).toEqual(['status-503', 'Alpha', 'Beta B', expect.any(String)]);
    course.members.push({ ...pupil('Huge'), email: 'x'.repeat(3_000_000) });
    services.brokenPage = undefined;
    expect((await read()).slice(0, 2)).toEqual(['too-large', 'Alpha']);
    course.members.pop();
    expect(await read()).toEqual([null, 'Beta B', 'Gamma']);
    expect((await ok(head.get(`${head.maths}/teachers`))).items).toHaveLength(1);
  },
);

test.concurrent('a teacher whom the roster calls a learner teaches until a launch says otherwise', async () => {
  const { course, open, head } = await school();
  await ok(head.post(`${head.maths}/roster`));
  course.members[0]!.roles = ROLES.pupil;
  await ok(head.post(`${head.maths}/roster`));
  expect((await ok(head.get(`${head.maths}/members`))).items).toMatchObject([{ name: 'Alpha' }]);
  await open(0);
  expect((await head.get(`${head.work}/grades`)).status).toBe(403);
});

test.concurrent('a token is asked for with the audience that is set, and a scope that is offered', async () => {
  const { platform, courseWith } = await registeredPlatform({ tokenAudience: 'https://audience.example' });
  platform.settings.tokenUrl = 'https://audience.example';
  const head = await courseWith({}, teacher()).open(0, {
    [`${SPEC}/lti-ags/claim/endpoint`]: { scope: [], lineitem: `${platform.url}/lineitem` },
  });
  expect(await ok(head.post(`${head.maths}/roster`))).toMatchObject({ offered: true, error: null });
  expect((await ok(head.get(`${head.work}/grades`))).hasColumn).toBe(false);
});
