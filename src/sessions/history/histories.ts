import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/problem.js';
import { Workers } from '../../platform/workers.js';
import type { Session } from '../session.js';
import * as jobs from './jobs.js';

type Jobs = Omit<typeof jobs, 'file'>;

const MOST_EVENTS_INLINE = 1000;

/** Works things out from a session's events. */
@Injectable()
export class Histories {
  constructor(
    private readonly db: Database,
    private readonly workers: Workers,
  ) {}

  /** From the events up to the session's `version`. */
  async workOut<Name extends keyof Jobs>(
    callerId: string,
    name: Name,
    { game, ...session }: Session,
  ): Promise<ReturnType<Jobs[Name]>> {
    const [{ events }] = await this.db.$queryRaw<[{ events: string | null }]>`
      SELECT json_agg(data ORDER BY number)::text AS events FROM events
      WHERE session_id = ${session.id}::uuid AND number <= ${session.version}`;
    const job: jobs.Job = { ...session, gameId: game.id, events: events ?? notFound('session') };
    const isLong = session.version > MOST_EVENTS_INLINE;
    const done = isLong ? await this.workers.run(callerId, jobs, name as keyof Jobs, job) : jobs[name](job);
    return done as ReturnType<Jobs[Name]>;
  }
}
