import { expect, test } from '@jest/globals';
import { ok } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { pupil, registeredPlatform, teacher } from '../support/lti/launching.js';
import { playGame } from '../support/scenarios/play.js';

test('a mark that was not sent while its pupil was removed is sent when they are restored', async () => {
  const { platform, courseWith } = await registeredPlatform();
  const course = courseWith({ games: '1' }, teacher(), pupil('Alpha'));
  const [head, alpha] = [await course.open(0), await course.open(1)];
  await ok(head.patch(head.work, { showTheory: false }));
  await playGame(alpha, alpha.attempt);
  await until(async () => {
    const [grade] = (await ok(head.get(`${head.work}/grades`))).items;
    return grade.status === 'held' && grade.nextTryAt === null;
  });
  await ok(head.delete(`${head.maths}/members/${alpha.id}`));
  await ok(head.patch(head.work, { showTheory: true }));
  await ok(head.post(`${head.maths}/removed-members/${alpha.id}/restore`));
  await until(() => platform.services.scores.length > 0);
  expect(platform.services.scores).toMatchObject([{ userId: 'id-of-Alpha', scoreGiven: 100 }]);
});
