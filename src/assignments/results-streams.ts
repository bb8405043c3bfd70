import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { Streams } from '../platform/http/streams.js';
import { LiveResults } from './live-results.js';
import { assignmentTaught } from './roles.js';
import { Summaries } from './summaries.js';

const PAUSE_MS = 1000;

/** Sends a teacher the results and summary whenever they change, whichever instance changed them. */
@Injectable()
export class ResultsStreams {
  /** Differs once anything at all has been committed. Every stream shares one reading of it. */
  private readonly commits = new LRUCache<'latest', string>({
    max: 1,
    ttl: PAUSE_MS,
    fetchMethod: async () =>
      (await this.db.$queryRaw<[{ at: string }]>`SELECT pg_current_snapshot()::text AS at`)[0].at,
  });

  constructor(
    private readonly db: Database,
    private readonly streams: Streams,
    private readonly summaries: Summaries,
  ) {}

  /** A snapshot's id is its hash, so a resumed stream repeats nothing. */
  async start(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    const live = new LiveResults(this.db, this.summaries, caller, await assignmentTaught(this.db, caller, id));
    const stream = this.streams.start(caller, reply);
    let [sent, settledAt] = [lastEventId, undefined as string | undefined];
    void stream.repeat(PAUSE_MS, async () => {
      const commit = await this.commits.fetch('latest');
      if (commit === settledAt) return;
      const hasChanged = await live.hasChanged();
      if (settledAt && !hasChanged) return void (settledAt = commit);
      settledAt = undefined;
      // A snapshot may show a row that came after its stamp, and has gone again. So only a look at the whole settles it.
      const snapshot = await live.snapshot();
      const fingerprint = hash('sha256', JSON.stringify(snapshot)).slice(0, 16);
      if (fingerprint !== sent) await stream.send(snapshot, (sent = fingerprint));
      else if (!hasChanged) settledAt = commit;
    });
  }
}
