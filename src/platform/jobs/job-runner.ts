import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import { Clock } from '../clock.js';
import { log } from '../logger.js';
import { Settings } from '../settings.js';
import { Batches } from './batches.js';
import { JOB_OPTIONS, type JobOptions } from './job.js';

interface DeclaredJob extends JobOptions {
  name: string;
  run: (now: Date) => Promise<unknown>;
}

/**
 * Runs every method that is marked with `@Job`. `@nestjs/schedule` is not used, because its intervals overlap when a
 * run is slow, and a shutdown does not wait for them.
 */
@Injectable()
export class JobRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly batches: Batches,
  ) {}

  onApplicationBootstrap(): void {
    const jobs = this.findJobs();
    setMaxListeners(jobs.length, this.stopping.signal);
    this.running = jobs.map((job) => this.repeat(job));
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    this.batches.stop();
    await Promise.all(this.running);
  }

  private findJobs(): DeclaredJob[] {
    const providers = this.discovery.getProviders().filter(({ metatype, instance }) => metatype && instance);
    const instances = new Set(providers.map(({ instance }) => instance as Record<string, DeclaredJob['run']>));
    return [...instances].flatMap((instance) =>
      this.scanner.getAllMethodNames(Object.getPrototypeOf(instance) as object).flatMap((method) => {
        const options = this.reflector.get<JobOptions | undefined>(JOB_OPTIONS, instance[method]!);
        const name = `${instance.constructor.name}.${method}`;
        return options ? { ...options, name, run: instance[method]!.bind(instance) } : [];
      }),
    );
  }

  private async repeat({ name, run, pauseMs, firstDelayMs = 0, needsTrustedClock }: DeclaredJob): Promise<void> {
    const { signal } = this.stopping;
    const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
    await pause(firstDelayMs);
    while (!signal.aborted) {
      try {
        const now = new Date();
        if (!needsTrustedClock || (await this.clock.isTrusted(now))) await run(now);
      } catch (err) {
        log.warn({ err, job: name }, 'A background job failed');
      }
      await pause(typeof pauseMs === 'number' ? pauseMs : pauseMs(this.settings));
    }
  }
}
