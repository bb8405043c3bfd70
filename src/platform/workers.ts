import { availableParallelism } from 'node:os';
import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { say, type Sentence } from '../domain/sentence.js';
import { Problem } from './problem.js';
import type { Settings } from './settings.js';

/** A module of functions that take and give plain data. */
type Jobs<Name extends string> = { file: string } & Record<Name, (job: never) => unknown>;

const MOST_JOBS = 64;
const MOST_JOBS_EACH = 8;
const DEADLINE_SECONDS = 30;

/** Runs slow work away from the event loop, and at a lower priority, so that no move waits for it. */
export abstract class Workers implements OnApplicationShutdown {
  /** The caller behind each job that is running or queued. */
  private readonly owners: string[] = [];
  private readonly pool: Piscina;

  /** `niceIncrement` is from 0 to 19, where 19 yields to everything else. */
  constructor(settings: Settings, niceIncrement: number) {
    this.pool = new Piscina({
      minThreads: 0,
      maxThreads: availableParallelism() > 4 ? 4 : 2,
      idleTimeout: 300_000,
      niceIncrement: settings.LOW_PRIORITY_WORK ? niceIncrement : 0,
      // Left to itself, V8 lets each thread hold far more garbage than its work needs.
      resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 128 },
    });
  }

  async run<Name extends string, Module extends Jobs<Name>>(
    callerId: string,
    jobs: Module,
    name: Name,
    job: Parameters<Module[Name]>[0],
  ): Promise<ReturnType<Module[Name]>> {
    if (this.owners.filter((owner) => owner === callerId).length >= MOST_JOBS_EACH) {
      throw new Problem('rate-limited', say('workers.your-share', { most: MOST_JOBS_EACH }), { retryAfter: 1 });
    }
    if (this.owners.length >= MOST_JOBS) throw createBusyProblem(say('workers.full'));
    this.owners.push(callerId);
    const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
    try {
      return (await this.pool.run(job, { filename: jobs.file, name, signal })) as ReturnType<Module[Name]>;
    } catch (error) {
      throw signal.aborted ? createBusyProblem(say('workers.too-slow', { seconds: DEADLINE_SECONDS })) : error;
    } finally {
      this.owners.splice(this.owners.indexOf(callerId), 1);
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}

const createBusyProblem = (why: Sentence): Problem => new Problem('unavailable', why, { retryAfter: 5 });
