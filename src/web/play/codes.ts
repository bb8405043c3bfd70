import { signInWithCode, switchPlayer } from '../common/account.js';
import { api, must, OddsboxError, type Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import { setQueryParams } from './query-params.js';
import { updateTabState } from './tab-state.js';
import { claimAddress, toClassQuery } from './place.js';

const countCharacters = (code: string): number => code.replace(/[^\p{L}\p{N}]/gu, '').length;

/** A join code has ten letters and digits, and a sign-in code fifteen. Only the first may enter the address. */
export const isJoinCode = (code: string): boolean => countCharacters(code) === 10;

export async function signIn(code: string): Promise<void> {
  // A replaced code and a mistyped one get the same words, so a stranger cannot learn that a code was ever in use.
  const unauthenticated = countCharacters(code) === 15 ? t('play.code.wrong-or-replaced') : t('play.code.wrong');
  handDeviceTo(await signInWithCode(code).catch(rewordRefusal({ unauthenticated })));
}

/** With a name, it also refuses one that another member has. */
export const checkClassCode = (code: string, name?: string): Promise<unknown> =>
  must(api.POST('/v1/classes/check-code', { body: { code, name } })).catch(rewordClassRefusal());

/** Whether a member's name is almost this one, as Chloé is almost Chloe. It refuses a name that a member has exactly. */
export async function hasSimilarMember(body: { code: string; name: string }, asNewPupil: boolean): Promise<boolean> {
  const headers = asNewPupil ? { authorization: '' } : {};
  const { error } = await api.POST('/v1/classes/check-code', { body: { ...body, refuseSimilar: true }, headers });
  // Joining tells of any other fault.
  if (error?.code !== 'name-taken') return false;
  await must(api.POST('/v1/classes/check-code', { body, headers })).catch(rewordClassRefusal());
  return true;
}

/** For someone who is signed in but in no class: whether this name is being kept for them, because they were removed. */
export async function isOwnRemovedName(body: { code: string; name: string }): Promise<boolean> {
  const asStranger = await api.POST('/v1/classes/check-code', { body, headers: { authorization: '' } });
  return asStranger.error?.code === 'name-taken' && !(await api.POST('/v1/classes/check-code', { body })).error;
}

/** With the account that is signed in. */
export const joinClass = (body: { code: string; name?: string }): Promise<unknown> =>
  must(api.POST('/v1/classes/join', { body })).catch(rewordClassRefusal());

/** As a new pupil, who takes over the device. */
export async function enterClass(body: { code: string; name: string }): Promise<void> {
  const pupil = await must(api.POST('/v1/classes/enter', { body, headers: { authorization: '' } })).catch(
    rewordClassRefusal({ unauthenticated: t('page.no-sign-up') }),
  );
  updateTabState({ playerId: pupil.id, signInCode: pupil.signInCode, name: undefined });
  handDeviceTo(pupil);
}

function handDeviceTo(pupil: Schemas['SignedIn']): void {
  claimAddress(pupil.id);
  setQueryParams(toClassQuery());
  switchPlayer(pupil);
}

/** A pupil's words for some of the server's refusals, by their codes. */
type Words = Partial<Record<Schemas['Problem']['code'], string>>;

const rewordRefusal =
  (words: Words) =>
  (error: unknown): never => {
    if (error instanceof OddsboxError && error.problem?.code)
      error.message = words[error.problem.code] ?? error.message;
    throw error;
  };

const rewordClassRefusal = (words?: Words): ((error: unknown) => never) =>
  rewordRefusal({
    'not-found': t('play.code.unknown'),
    'class-archived': t('play.code.archived'),
    'name-taken': t('play.code.name-taken'),
    ...words,
  });
