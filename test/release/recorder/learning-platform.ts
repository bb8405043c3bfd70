import { setTimeout } from 'node:timers/promises';
import { ROLES, startPlatform } from '../../support/lti/platform.js';
import { ADMIN_TOKEN } from '../../support/server/server.js';
import { beginLogin, openLink } from '../launch.js';
import { NUMBER_QUESTIONS, numberQuestions } from './lessons.js';
import { box, type Recording } from './recording.js';

/** Stores a platform with one course, a deep link and a typed link, and waits until their grades have been sent. */
export async function fillLearningPlatform(url: string, { get, post, put, play, wait }: Recording) {
  const admin = { token: ADMIN_TOKEN };
  const platform = await startPlatform();
  await post(admin, '/v1/lti/platforms', platform.settings);
  await post(admin, '/v1/lti/invitations');
  const course = platform.addCourse(
    [
      { user_id: 'teacher', roles: ROLES.teacher, name: 'Head of maths' },
      ...['Eta', 'Theta', 'Iota'].map((name) => ({ user_id: `id-of-${name}`, roles: ROLES.pupil, name })),
    ],
    [{ title: 'Typed link', custom: { preset: 'golf', games: '1', attempts: '3' } }],
  );

  const choosing = await openLink(url, platform, { course, userId: 'teacher' });
  const { returnUrl, jwt } = await post(choosing, '/v1/lti/deep-links', {
    ticket: choosing.deepLinking.ticket,
    assignments: [box('golf', { title: 'Deep link', games: 0, questions: numberQuestions() })],
  });
  await fetch(returnUrl, { method: 'POST', body: new URLSearchParams({ JWT: jwt }) });

  const open = (index: number, userId: string) =>
    openLink(url, platform, { course, link: course.links[index], userId });
  const [typedLink, teacher] = [await open(0, 'teacher'), await open(1, 'teacher')];
  const pupil = await open(0, 'id-of-Eta');
  await play([pupil], { assignmentId: typedLink.assignmentId });
  const path = `/v1/assignments/${teacher.assignmentId}`;
  const { questions } = await get(teacher, path);
  for (const [which, userId] of ['id-of-Eta', 'id-of-Theta'].entries()) {
    const answering = await open(1, userId);
    for (const [index, { typed }] of NUMBER_QUESTIONS.entries())
      await put(answering, `${path}/answers/${questions[index].id}`, { value: typed[which] });
  }

  const links = [];
  for (const [index, { assignmentId }] of [typedLink, teacher].entries()) {
    const readGrades = async () => (await get(teacher, `/v1/assignments/${assignmentId}/grades`)).items;
    while ((await readGrades()).some(({ status }: any) => status === 'pending')) await setTimeout(200);
    links.push({ ...course.links[index]!, assignmentId: assignmentId as string });
  }
  wait(1);
  await beginLogin(platform, { course, link: course.links[0], userId: 'id-of-Iota' });

  return {
    teacher,
    pupil,
    /** What the platform itself holds. */
    kept: {
      url: platform.url,
      clientId: platform.settings.clientId,
      course: { ...course, links },
      scores: platform.services.scores,
    },
  };
}
