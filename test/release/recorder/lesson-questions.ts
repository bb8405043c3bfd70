import { ADMIN_TOKEN } from '../../support/server/server.js';
import type { School } from './school.js';

type Get = (who: { token?: string }, path: string, headers?: Record<string, string>) => Promise<any>;

const CSV = { accept: 'text/csv' };

/** Reads the class that has lessons and contests, as its teachers and its pupils do. */
export async function readLessons({ lessons }: School, get: Get) {
  const { path, teacher, colleague, pupils } = lessons;
  for (const part of ['', '/teachers', '/members', '/gradebook', '/unit']) await get(colleague, path + part);
  await get(teacher, `${path}/gradebook`, CSV);
  await get(teacher, `${path}/members/${pupils[0]!.id}/enrolments`);
  await get(teacher, '/v1/classes?archived=true');
  await get(teacher, lessons.rematch);
  for (const { id } of lessons.assignments) {
    for (const part of ['', '/results', '/summary', '/leaderboard', '/answers', '/insights'])
      await get(teacher, `/v1/assignments/${id}${part}`);
    await get(teacher, `/v1/assignments/${id}/data`, CSV);
    for (const pupil of pupils) await get(pupil, `/v1/assignments/${id}`);
  }
  await get(pupils[0]!, '/v1/players/me/export');
}

export async function readSites({ site, lessons }: School, get: Get) {
  for (const key of [site, lessons.tutors]) for (const part of ['', '/changes']) await get(key, `/v1/site${part}`);
  await get(lessons.tutor, '/v1/classes');
}

/** The deep link's grades are left out, since an upgrade that changes its marks sends them in its own time. */
export async function readLearningPlatform({ lti: { teacher, pupil, kept } }: School, get: Get) {
  await get({}, '/lti/keys');
  await get({ token: ADMIN_TOKEN }, '/v1/lti/platforms');
  for (const part of ['', '/members', '/gradebook']) await get(teacher, `/v1/classes/${teacher.classId}${part}`);
  for (const { assignmentId } of kept.course.links) {
    for (const part of ['', '/results', '/answers']) await get(teacher, `/v1/assignments/${assignmentId}${part}`);
    await get(pupil, `/v1/assignments/${assignmentId}`);
  }
  await get(teacher, `/v1/assignments/${kept.course.links[0]!.assignmentId}/grades`);
}
