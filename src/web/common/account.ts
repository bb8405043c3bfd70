import { signal } from '@preact/signals';
import { api, must, OddsboxError, token, type Schemas } from './api.js';
import { siteOrigins } from './page-config.js';
import { forgetLanguage, followSiteUser } from './language.js';
import { t } from './messages.js';
import { canRemember, DRAFTS_KEY, recall, remember } from './storage.js';

/** Who is signed in. Undefined until that is known, and null for nobody. */
export const me = signal<Schemas['Player'] | null | undefined>(undefined);

/** Unset where a site hands over the token, which is then never stored. */
let storageKey: string | undefined;

if (siteOrigins) me.subscribe((user) => user && followSiteUser(user.id));

/** Calls `forget` whenever the user who was signed in on this page is signed out, or replaced by another. */
export function onUserChange(forget: () => void): void {
  let lastId: string | undefined;
  me.subscribe((user) => {
    if (user === undefined) return;
    if (lastId && lastId !== user?.id) forget();
    lastId = user?.id;
  });
}

// The script that keeps drafts is loaded only with a form, and so may not be here to drop them.
onUserChange(() => remember(DRAFTS_KEY, undefined, 'sessionStorage'));

// A token can be revoked at any moment, by a teacher or from another tab.
api.use({
  onResponse({ request, response, schemaPath }) {
    const current = request.headers.get('authorization') === `Bearer ${token.peek()}`;
    if (response.status !== 401 || !current || schemaPath === '/v1/players/sign-in') return;
    // A tab that slept through a hand-over must not sign the next pupil out.
    const kept = storageKey && recall(storageKey);
    if (kept && kept !== token.peek()) void signInWithToken(kept);
    else setSignedIn(null);
  },
});

/** Takes up the token that this browser keeps, and follows other tabs. Teachers and pupils are kept apart. */
export async function resumeSignIn(role: 'player' | 'teacher', otherwise?: () => Promise<void>): Promise<void> {
  const key = (storageKey = `oddsbox-${role}`);
  const follow = (): void => void (recall(key) !== token.peek() && signInWithToken(recall(key)));
  addEventListener('storage', follow);
  // Back can bring a page out of the browser's cache just as it was left, perhaps with a sign-in code on it, and for
  // the device's next user. So the page is emptied as it is left, and asks again who is signed in when it returns.
  addEventListener('pagehide', ({ persisted }) => persisted && (me.value = undefined));
  addEventListener(
    'pageshow',
    ({ persisted }) => persisted && void signInWithToken(canRemember() ? recall(key) : token.peek()),
  );
  if (otherwise && !recall(key)) await otherwise().catch(() => signInWithToken(undefined));
  else await signInWithToken(recall(key));
}

/** Signs in with a token from elsewhere. A new token for the same player changes nothing on the page. */
export async function signInWithToken(given: string | undefined): Promise<void> {
  token.value = given;
  const { data } = given ? await api.GET('/v1/players/me') : {};
  if (given === token.peek() && (!data || data.id !== me.peek()?.id)) me.value = data ?? null;
}

/** A teacher may give a pupil another nickname at any moment. */
export async function refreshName(): Promise<void> {
  const { data } = await api.GET('/v1/players/me');
  if (data && data.id === me.peek()?.id && data.name !== me.peek()?.name) me.value = data;
}

/** Always with a nickname, so that no typed name can become public. */
export async function createPlayer(): Promise<Schemas['SignedIn']> {
  const { data, error, response } = await api.POST('/v1/players', { body: {}, headers: { authorization: '' } });
  if (data) return data;
  const detail = t('page.no-sign-up');
  throw new OddsboxError(response, response.status === 401 ? { detail } : error);
}

export async function signUp(): Promise<void> {
  const player = await createPlayer();
  // Another tab or frame may have signed up meanwhile.
  const other = storageKey && recall(storageKey);
  if (other) await signInWithToken(other);
  else setSignedIn(player);
}

export const signInWithCode = (code: string): Promise<Schemas['SignedIn']> =>
  must(api.POST('/v1/players/sign-in', { body: { code } }));

/** Replaces any earlier one. */
export const replaceSignInCode = async (): Promise<string> =>
  (await must(api.POST('/v1/players/me/sign-in-code'))).signInCode;

export function signOut(): void {
  switchPlayer(null);
  forgetLanguage();
}

/** The device forgets the old token at once, whether or not the server can be told. */
export function switchPlayer(player: Schemas['SignedIn'] | null): void {
  const headers = { authorization: `Bearer ${token.peek()}` };
  if (token.peek()) api.POST('/v1/players/sign-out', { headers }).catch(() => {});
  setSignedIn(player);
}

function setSignedIn(player: Schemas['SignedIn'] | null): void {
  token.value = player?.token;
  me.value = player && { id: player.id, name: player.name };
  if (storageKey) remember(storageKey, player?.token);
}
