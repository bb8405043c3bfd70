import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/problem.js';
import { DEFAULT_READER } from '../../platform/reader.js';
import { Settings } from '../../platform/settings.js';
import { Workers } from '../../platform/workers.js';
import type { Session } from '../session.js';
import * as jobs from './jobs.js';

type Jobs = Omit<typeof jobs, 'file'>;

/** A review of this many takes some tens of milliseconds at most. */
const MOST_EVENTS_INLINE = 150;

/** Works things out from a session's events. A move may wait for that, so it shares no thread with simulations. */
@Injectable()
export class Histories extends Workers {
  constructor(
    private readonly db: Database,
    settings: Settings,
  ) {
    super(settings, 5);
  }

  /** From the events up to the session's `version`. Each owner may have only a few long ones under way. */
  async workOut<Name extends keyof Jobs>(
    ownerId: string,
    name: Name,
    { game, ...session }: Session,
    reader = DEFAULT_READER,
  ): Promise<ReturnType<Jobs[Name]>> {
    const [{ events }] = await this.db.$queryRaw<[{ events: string | null }]>`
      SELECT json_agg(data ORDER BY number)::text AS events FROM events
      WHERE session_id = ${session.id}::uuid AND number <= ${session.version}`;
    const job: jobs.Job = { ...session, gameId: game.id, reader, events: events ?? notFound('session') };
    const isLong = session.version > MOST_EVENTS_INLINE;
    const done = isLong ? await this.run(ownerId, jobs, name as keyof Jobs, job) : jobs[name](job);
    return done as ReturnType<Jobs[Name]>;
  }
}
