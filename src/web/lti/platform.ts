// What the page says to the learning platform's own page, by 1EdTech's "LTI Client Side postMessages".

import { nanoid } from 'nanoid';
import { framed } from '../common/page-config.js';

/** Where a platform keeps a value for a frame that has no storage of its own. */
export interface PlatformStorage {
  /** `_parent`, or the name of a frame in the platform's page. */
  target: string;
  origin: string;
}

/** A null value removes the key. */
type Request =
  { subject: 'lti.put_data'; key: string; value: string | null } | { subject: 'lti.get_data'; key: string };

const ANSWER_WITHIN_MS = 3000;
/** Leaves room for a dialog, and keeps the course's page still while a part loads. */
const LEAST_HEIGHT = 480;

/** Gives nothing if the platform refuses, or does not answer in time. */
export function askPlatform(
  { target, origin }: PlatformStorage,
  request: Request,
): Promise<{ value?: unknown } | undefined> {
  const storageWindow = findPlatformWindow(target);
  if (!storageWindow) return Promise.resolve(undefined);
  const id = nanoid();
  return new Promise((resolve) => {
    function hear({ origin: from, data }: MessageEvent<Record<string, unknown> | null>): void {
      if (from === origin && data?.subject === `${request.subject}.response` && data.message_id === id)
        resolve(data.error ? undefined : data);
    }
    addEventListener('message', hear);
    setTimeout(() => {
      removeEventListener('message', hear);
      resolve(undefined);
    }, ANSWER_WITHIN_MS);
    storageWindow.postMessage({ ...request, message_id: id }, origin);
  });
}

function findPlatformWindow(target: string): Window | null | undefined {
  const platform = framed ? parent : (opener as Window | null);
  try {
    return target === '_parent' ? platform : (platform as unknown as Record<string, Window> | null)?.[target]?.window;
  } catch {
    // Another origin's page throws for a frame that it does not have.
    return undefined;
  }
}

/** A frame that is as tall as its page does not scroll, so the course's own page must bring the next step into view. */
export function scrollCourseToTop(): void {
  if (!framed) return;
  parent.postMessage({ subject: 'lti.scrollToTop' }, '*');
  document.querySelector('header')?.scrollIntoView({ block: 'nearest' });
}

/** Asks for a frame as tall as the page, from now on. */
export function requestFrameHeight(): void {
  if (!framed) return;
  new ResizeObserver(() => {
    const height = Math.max(LEAST_HEIGHT, Math.ceil(document.body.getBoundingClientRect().height));
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(document.body);
}
