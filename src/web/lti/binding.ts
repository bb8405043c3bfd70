// A launch is finished only by the browser that began it, which shows a secret that it kept. No cookie is needed.

import { recall, remember } from '../common/storage.js';
import { askPlatform, type PlatformStorage } from './platform.js';

export interface RoundTrip {
  state: string;
  storage?: PlatformStorage;
}

const keyOf = (state: string): string => `oddsbox-launch-${state}`;

/** Says whether there was anywhere to keep it. */
export async function keepBinding({ state, storage }: RoundTrip, binding: string): Promise<boolean> {
  const key = keyOf(state);
  if (storage && (await askPlatform(storage, { subject: 'lti.put_data', key, value: binding }))) return true;
  remember(key, binding, 'sessionStorage');
  return recall(key, 'sessionStorage') === binding;
}

/** Leaves nothing behind, since a platform keeps only a few values for a tool. */
export async function takeBinding({ state, storage }: RoundTrip): Promise<string | undefined> {
  const key = keyOf(state);
  const own = recall(key, 'sessionStorage');
  remember(key, undefined, 'sessionStorage');
  if (own || !storage) return own;
  const answer = await askPlatform(storage, { subject: 'lti.get_data', key });
  void askPlatform(storage, { subject: 'lti.put_data', key, value: null });
  return typeof answer?.value === 'string' ? answer.value : undefined;
}
