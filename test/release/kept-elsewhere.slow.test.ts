// What a release gave out, which users keep outside its database: unit files, and a learning platform's links and grades.
import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { client, ok, signUp } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { postgresUrl } from '../support/database/database.js';
import type { Platform } from '../support/lti/platform.js';
import { freePort } from '../support/server/ports.js';
import { newClass } from '../support/scenarios/school.js';
import { startServer, type Server } from '../support/server/server.js';
import { until } from '../support/server/instances.js';
import { differences } from './differences.js';
import { openLink } from './launch.js';
import { importBackup, restorePlatform, unpackFolder } from './opening.js';
import { readJson, releases } from './releases.js';

const releasesWith = (file: 'unit' | 'platform') => releases().filter(({ files }) => existsSync(files[file]));

test.each(releasesWith('unit'))('a unit file of $version sets the same assignments', async ({ files }) => {
  const server = await startServer(fakeClock(readJson(files.release).now).settings);
  const unit = readJson(files.unit);
  const teacher = await signUp(undefined, server);
  const { path } = await newClass(teacher, server);
  await ok(teacher.post(`${path}/unit`, unit));
  expect(unit).toMatchObject({ version: 1, assignments: expect.arrayContaining([expect.anything()]) });
  expect(differences(unit.assignments, (await ok(teacher.get(`${path}/unit`))).assignments)).toEqual([]);
});

describe.each(releasesWith('platform'))('the learning platform of $version', ({ files }) => {
  const { now } = readJson(files.release);
  const { course } = readJson(files.platform);
  const clock = fakeClock(now);
  let server: Server;
  let platform: Platform;

  beforeAll(async () => {
    const database = postgresUrl ? await importBackup(files, clock.settings) : unpackFolder(files);
    platform = (await restorePlatform(files, database))!;
    // The platform signs and checks tokens by this process's clock, which must agree with the server's.
    jest.useFakeTimers({
      now: Date.parse(now),
      doNotFake: [
        ...(['hrtime', 'nextTick', 'performance', 'queueMicrotask', 'setImmediate', 'clearImmediate'] as const),
        ...(['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout'] as const),
      ],
    });
    // The platform fetches the server's keys when a grade is sent, which may be as soon as the server listens.
    const PORT = String(await freePort());
    platform.useTool(`http://127.0.0.1:${PORT}`);
    server = await startServer({ ...database, ...clock.settings, PORT });
  });
  afterAll(() => void jest.useRealTimers());

  async function openAsTeacher(opened: typeof course, index: number) {
    const launched = await openLink(server.url, platform, {
      course: opened,
      link: opened.links[index],
      userId: 'teacher',
    });
    return { ...launched, ...client(launched.token, server), path: `/v1/assignments/${launched.assignmentId}` };
  }

  describe.each([
    ['a typed link', 0],
    ['a deep link', 1],
  ])('%s', (_name, index) => {
    const link = course.links[index];

    test('opens its assignment, and the platform ends up with the marks that Oddsbox shows', async () => {
      const teacher = await openAsTeacher(course, index);
      expect(teacher).toMatchObject({ assignmentId: link.assignmentId, notice: null });
      await until(async () => {
        const { items } = await ok(teacher.get(`${teacher.path}/grades`));
        return items.every(({ status }: any) => status !== 'pending');
      });
      const { items } = await ok(teacher.get(`${teacher.path}/results`));
      const marks = items.map(({ mark }: any) => mark);
      const sent = items.map(({ name }: any) => platform.services.latest(link.id, `id-of-${name}`)?.scoreGiven ?? null);
      expect(sent).toEqual(marks);
      expect(marks).toContain(100);
    });

    test('sets the same assignment in a copy of the course', async () => {
      const [original, copy] = [
        await openAsTeacher(course, index),
        await openAsTeacher(platform.copyCourse(course, course.members), index),
      ];
      const readUnit = async ({ get, classId, assignmentId }: typeof copy) =>
        (await ok(get(`/v1/classes/${classId}/unit?assignmentIds=${assignmentId}`))).assignments;
      expect(copy.assignmentId).not.toBe(original.assignmentId);
      // A new assignment takes today's defaults for whatever its link leaves out.
      const [{ metric, ranked, ...terms }] = await readUnit(original);
      expect(await readUnit(copy)).toMatchObject([terms]);
    });
  });
});
