import { SetMetadata } from '@nestjs/common';
import type { Settings } from '../settings.js';
import { DAY_MS } from '../time.js';

export interface JobOptions {
  /** The pause between the end of one run and the start of the next, so runs never overlap on one instance. */
  pauseMs: number | ((settings: Settings) => number);
  /** The wait before the first run. By default it begins at start-up. */
  firstDelayMs?: number;
  /**
   * For a job that deletes or ends things by their age. It is skipped while the computer's clock is in doubt, and must
   * measure from the time that it is given.
   */
  needsTrustedClock?: boolean;
}

export const JOB_OPTIONS = Symbol('job options');

/**
 * Runs a provider's method in the background, from start-up until shutdown, and passes it the present time. There is no
 * leader: every instance runs every job, so a job must be safe while another instance is running it too.
 */
export const Job = (options: JobOptions): MethodDecorator => SetMetadata(JOB_OPTIONS, options);

/** How often to look for things that have been idle for this many days: each minute, unless the limit is shorter. */
export const choosePauseForIdleDays = (days: number): number => Math.max(1000, Math.min(60_000, (days * DAY_MS) / 2));
