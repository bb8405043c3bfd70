// A launch is finished only by the browser that began it, which shows a secret that it kept.

import { baseUrl } from '../common/page-config.js';
import { recall, remember } from '../common/storage.js';
import { askPlatform, type PlatformStorage } from './platform.js';

export interface RoundTrip {
  state: string;
  storage?: PlatformStorage;
}

const toStorageKey = (state: string): string => `oddsbox-launch-${state}`;

const COOKIE_LIFE_SECONDS = 600;

/** A browser that blocks third-party cookies denies a frame its storage, but still takes a partitioned cookie. */
function writeCookie(name: string, value: string, seconds: number): void {
  const path = new URL(`${baseUrl}/lti`).pathname;
  try {
    document.cookie = `${name}=${value}; Path=${path}; Max-Age=${seconds}; Secure; SameSite=None; Partitioned`;
  } catch {
    // A sandboxed frame may have no cookies at all.
  }
}

function readCookie(name: string): string | undefined {
  try {
    return document.cookie
      .split('; ')
      .find((cookie) => cookie.startsWith(`${name}=`))
      ?.slice(name.length + 1);
  } catch {
    return undefined;
  }
}

/** Says whether there was anywhere to keep it. */
export async function keepBinding({ state, storage }: RoundTrip, binding: string): Promise<boolean> {
  const key = toStorageKey(state);
  if (storage && (await askPlatform(storage, { subject: 'lti.put_data', key, value: binding }))) return true;
  remember(key, binding, 'sessionStorage');
  if (recall(key, 'sessionStorage') === binding) return true;
  writeCookie(key, binding, COOKIE_LIFE_SECONDS);
  return readCookie(key) === binding;
}

/** Leaves nothing behind, since a platform keeps only a few values for a tool. */
export async function takeBinding({ state, storage }: RoundTrip): Promise<string | undefined> {
  const key = toStorageKey(state);
  const own = recall(key, 'sessionStorage') ?? readCookie(key);
  remember(key, undefined, 'sessionStorage');
  writeCookie(key, '', 0);
  if (own || !storage) return own;
  const answer = await askPlatform(storage, { subject: 'lti.get_data', key });
  void askPlatform(storage, { subject: 'lti.put_data', key, value: null });
  return typeof answer?.value === 'string' ? answer.value : undefined;
}
