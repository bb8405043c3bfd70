// Moodle takes a teacher's choice only from the frame of its own dialog. Where the browser forced Oddsbox into a new
// window, that window hands the choice to the frame that opened it, and the frame posts it.

import type { Schemas } from '../common/api.js';
import { recall, remember } from '../common/storage.js';

type SignedChoice = Schemas['DeepLinks'];

const FORCED_KEY = 'oddsbox-forced-window';
const CHOICE = 'oddsbox.choice';
const RECEIVED = 'oddsbox.choice-received';
const ANSWER_WITHIN_MS = 3000;

/** The login field with which a frame tells its new window why that was opened. */
export const FORCED_FIELD = 'oddsbox_forced_window';

export const noteForcedWindow = (isForced: boolean): void =>
  remember(FORCED_KEY, isForced ? 'true' : undefined, 'sessionStorage');

function postChoice({ returnUrl, jwt }: SignedChoice): void {
  const form = Object.assign(document.createElement('form'), { method: 'post', action: returnUrl });
  form.append(Object.assign(document.createElement('input'), { type: 'hidden', name: 'JWT', value: jwt }));
  document.body.appendChild(form).submit();
}

/** For the frame. Only a window on Oddsbox's own origin is heard. */
export function awaitChoiceFromWindow(): void {
  addEventListener(
    'message',
    ({ origin, source, data }: MessageEvent<{ subject?: string; choice: SignedChoice } | null>) => {
      if (origin !== location.origin || data?.subject !== CHOICE) return;
      (source as Window).postMessage(RECEIVED, origin);
      postChoice(data.choice);
    },
  );
}

/** Says whether the choice is on its way. It is not if the platform's dialog has been closed meanwhile. */
export function returnToPlatform(choice: SignedChoice): Promise<boolean> {
  if (!recall(FORCED_KEY, 'sessionStorage')) {
    postChoice(choice);
    return Promise.resolve(true);
  }
  return new Promise((resolve) => {
    addEventListener('message', ({ origin, data }) => {
      if (origin !== location.origin || data !== RECEIVED) return;
      resolve(true);
      close();
    });
    setTimeout(() => resolve(false), ANSWER_WITHIN_MS);
    (opener as Window | null)?.postMessage({ subject: CHOICE, choice }, location.origin);
  });
}
