import { randomUUID } from 'node:crypto';
import { admin, anyone, type Client, client, ok, sharedServer, signUp } from '../api/client.js';
import { GOLF } from './play.js';

/** Terms with a question that can be answered at once, and holds up no game. */
export const ONE_QUESTION = { games: 0, questions: [{ kind: 'number', when: 'after', prompt: 'How likely?' }] };

/** A registration that is never launched, so nothing is asked of its addresses. */
export const unusedPlatform = () => ({
  name: 'Moodle',
  issuer: 'https://moodle.example',
  clientId: randomUUID(),
  authUrl: 'https://moodle.example/auth',
  tokenUrl: 'https://moodle.example/token',
  keysUrl: 'https://moodle.example/keys',
});

export type Site = Awaited<ReturnType<typeof newSite>>;

/** A caller with a new site's key, and a way to sign its users in. */
export async function newSite(asked: object = {}, server = sharedServer) {
  const site: { id: string; key: string } = await ok(admin(server).post('/v1/sites', { name: 'Maths Club', ...asked }));
  const caller = client(site.key, server);

  async function signIn(externalId: string, name?: string) {
    const player: { id: string; name: string; token: string } = await ok(
      caller.put(`/v1/site/players/${encodeURIComponent(externalId)}`, { name }),
    );
    return { ...player, externalId, ...client(player.token, server) };
  }

  return { ...site, ...caller, signIn };
}

/** A new class, with short ways to fill it and set it work. */
export async function newClass(teacher: Client, server = sharedServer) {
  const made: { id: string; joinCode: string } = await ok(teacher.post('/v1/classes', { name: 'Year 7' }));
  const path = `/v1/classes/${made.id}`;
  const join = (pupil: Client, name?: string) => pupil.post('/v1/classes/join', { code: made.joinCode, name });

  let lastAdded: Promise<unknown> = Promise.resolve();

  /** Makes a pupil from a class list, and signs them in. Those asked for at once are on the register in that order. */
  async function addPupil(name: string) {
    const added = lastAdded.then(() => ok(teacher.post(`${path}/members`, { names: [name] })));
    lastAdded = added.catch(() => {});
    const [{ signInCode }] = (await added).items;
    const player: { id: string; name: string; token: string } = await ok(
      anyone(server).post('/v1/players/sign-in', { code: signInCode }),
    );
    return { ...player, signInCode, ...client(player.token, server) };
  }

  /** `attempt` is the body that starts a game of it. */
  async function assign(terms: object = {}) {
    const { id, questions } = await ok(teacher.post(`${path}/assignments`, { title: 'Monday', ...GOLF, ...terms }));
    return { id: id as string, path: `/v1/assignments/${id}`, attempt: { assignmentId: id }, questions };
  }

  const invite = async (): Promise<string> => (await ok(teacher.post(`${path}/invitations`))).code;
  const addTeacher = async (colleague: Client, name?: string) =>
    ok(colleague.post('/v1/invitations/accept', { code: await invite(), name }));

  return { ...made, path, join, addPupil, assign, invite, addTeacher };
}

/** A class with one assignment. Alpha comes from the class list, and Beta joined with an account of their own. */
export async function lesson(terms: object = {}) {
  const teacher = await signUp();
  const maths = await newClass(teacher);
  const [alpha, beta] = [await maths.addPupil('Alpha'), await signUp()];
  await ok(maths.join(beta, 'Beta'));
  return { teacher, maths, alpha, beta, work: await maths.assign(terms) };
}

export const resultsFile = (teacher: Client, { path }: { path: string }) =>
  teacher.get(`${path}/results`, { Accept: 'text/csv' });
