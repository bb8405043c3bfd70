import type { IncomingHttpHeaders } from 'node:http';
import { DateTime } from 'luxon';
import { DAY_MS } from '../time.js';

/** The wait after each failed try. After the last, the delivery is given up. */
const WAITS_IN_SECONDS = [5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600, 24 * 3600];
/** Each wait grows by up to this share, so that a class's deliveries do not all come back at once. */
const JITTER = 0.2;

export const LONGEST_WAIT_MS = DAY_MS * (1 + JITTER);

/** A receiver may lengthen the wait, up to a day, but not shorten it. */
export function chooseRetryWaitMs(earlierTries: number, askedMs = 0): number | undefined {
  const seconds = WAITS_IN_SECONDS[earlierTries];
  return seconds && Math.max(seconds * 1000, Math.min(askedMs, DAY_MS)) * (1 + JITTER * Math.random());
}

const parseHttpDate = (text: string): number => DateTime.fromHTTP(text).toMillis();

/** What `Retry-After` asks for, or 0. A date is measured by the receiver's own clock, if it tells us that. */
export const parseRetryAfterMs = ({ 'retry-after': asked = '', date = '' }: IncomingHttpHeaders): number =>
  /^\d+$/.test(asked) ? +asked * 1000 : parseHttpDate(asked) - (parseHttpDate(date) || Date.now()) || 0;
