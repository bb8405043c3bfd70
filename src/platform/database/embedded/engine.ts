import { Worker } from 'node:worker_threads';
import { CRASHED, DISK_FULL } from '../errors.js';
import type { ThreadResponse, ThreadRequest } from './thread.js';

/** It has `severity` and `code`, so that `readSqlState` treats it as an error from PostgreSQL. */
class Crash extends Error {
  readonly severity = 'PANIC';
  readonly code: string;

  constructor(cause: string) {
    super(`The embedded database has stopped: ${cause}`);
    this.code = /No space left|ENOSPC|quota/i.test(cause) ? DISK_FULL : CRASHED;
  }
}

/** One run of PGlite, on a thread of its own so that a slow query holds up no page or stream. */
export class Engine {
  /** Set once the thread has ended. */
  crash: Crash | undefined;
  private readonly thread: Worker;
  private readonly waiting: { resolve(answer: Uint8Array): void; reject(crash: Crash): void }[] = [];
  private readonly start: Promise<unknown>;

  constructor(folder: string) {
    let cause = 'it was closed';
    this.thread = new Worker(new URL('thread.js', import.meta.url), { workerData: folder })
      .on('message', (answer: ThreadResponse) => {
        if (typeof answer === 'string') cause = answer;
        else this.waiting.shift()!.resolve(answer);
      })
      .on('error', ({ message }: Error) => (cause = message))
      .on('exit', () => {
        this.crash = new Crash(cause);
        for (const { reject } of this.waiting.splice(0)) reject(this.crash);
      });
    this.start = this.ask('reset');
  }

  async waitForStart(): Promise<this> {
    await this.start;
    return this;
  }

  ask(request: ThreadRequest): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      if (this.crash) return reject(this.crash);
      this.waiting.push({ resolve, reject });
      this.thread.postMessage(request);
    });
  }

  async close(): Promise<void> {
    if (!this.crash) await this.ask('close');
    await this.thread.terminate();
  }
}
