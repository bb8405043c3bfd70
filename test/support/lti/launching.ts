import type { JWTPayload } from 'jose';
import { admin, anyone, client, ok, sharedServer } from '../api/client.js';
import { ROLES, startPlatform, type Opening } from './platform.js';

/** A page's status, text and, if it has got that far, the facts for its script. */
export async function visit(url: string, form?: Record<string, string>) {
  const response = await fetch(url, form && { method: 'POST', body: new URLSearchParams(form) });
  const text = await response.text();
  const facts = /data-facts="(.*?)"/.exec(text)?.[1];
  return {
    status: response.status,
    headers: response.headers,
    text,
    facts: facts && JSON.parse(decodeURIComponent(facts)).lti,
  };
}

export const teacher = (user_id = 'teacher') => ({ user_id, roles: ROLES.teacher, name: 'Head of maths' });
export const pupil = (name: string) => ({
  user_id: `id-of-${name}`,
  roles: ROLES.pupil,
  name,
  email: `${name}@school.example`,
});

/** A platform that is registered by hand, and a way through each step of a launch that does what the pages would. */
export async function registeredPlatform(more: object = {}, server = sharedServer) {
  const platform = await startPlatform();
  platform.useTool(server.url);
  const { id, siteId } = await ok(admin(server).post('/v1/lti/platforms', { ...platform.settings, ...more }));

  /** Logs in, and has the platform sign its answer. */
  async function begin(opening: Opening, changes: JWTPayload = {}) {
    const { facts } = await visit(`${platform.tool.login}?${new URLSearchParams(platform.loginFields(opening))}`);
    const claims = { ...platform.claimsFor(new URL(facts.authUrl).searchParams), ...changes };
    return {
      state: facts.state as string,
      binding: facts.binding as string,
      claims,
      idToken: await platform.sign(claims),
    };
  }

  const finish = ({ state, idToken, binding }: { state: string; idToken: string; binding: string }, at = server) =>
    anyone(at).post('/v1/lti/launches', { state, idToken, binding });

  async function launch(opening: Opening, changes?: JWTPayload) {
    const launched = await ok(finish(await begin(opening, changes)));
    const { assignmentId, classId, token } = launched;
    return {
      ...launched,
      ...client(token, server),
      work: `/v1/assignments/${assignmentId}`,
      maths: `/v1/classes/${classId}`,
      attempt: { assignmentId },
    };
  }

  /** A course with one link, and a way for its members to open it. */
  function courseWith(custom: Record<string, unknown>, ...members: Opening['course']['members']) {
    const course = platform.addCourse(members, [{ title: 'Monday', custom }]);
    const link = course.links[0]!;
    const opening = (index: number) => ({ course, link, userId: course.members[index]!.user_id });
    return { course, link, opening, open: (index: number, changes?: JWTPayload) => launch(opening(index), changes) };
  }

  return { platform, id, siteId, begin, finish, launch, courseWith };
}
