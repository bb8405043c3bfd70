import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { Streams } from '../platform/http/streams.js';
import type { SnapshotDto } from './results.dto.js';
import { everyResult } from './results.js';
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
    const { classId } = await assignmentTaught(this.db, caller, id);
    const stream = this.streams.start(caller, reply);
    let seen: { commit?: string; stamp?: string } = {};
    let sent = lastEventId;
    void stream.repeat(PAUSE_MS, async () => {
      const commit = await this.commits.fetch('latest');
      if (commit === seen.commit) return;
      const stamp = await this.stampOf(id, classId);
      if (stamp === seen.stamp) return void (seen.commit = commit);
      const snapshot = await this.snapshotOf(caller, id);
      const fingerprint = hash('sha256', JSON.stringify(snapshot)).slice(0, 16);
      // It may show a row that came after the stamp, and that row may go again. So only a second look settles it.
      seen = fingerprint === sent ? { commit, stamp } : {};
      if (fingerprint !== sent) await stream.send(snapshot, (sent = fingerprint));
    });
  }

  /** Differs once any row behind a snapshot does, since `xmin` is the transaction that last wrote a row. */
  private async stampOf(id: string, classId: string): Promise<string> {
    const [{ stamp }] = await this.db.$queryRaw<[{ stamp: string }]>`
      SELECT md5(ARRAY(
        SELECT xmin FROM assignments WHERE id = ${id}::uuid
        UNION ALL SELECT xmin FROM teachers WHERE class_id = ${classId}::uuid
        UNION ALL SELECT xmin FROM members WHERE class_id = ${classId}::uuid
        UNION ALL SELECT xmin FROM allowances WHERE assignment_id = ${id}::uuid
        UNION ALL SELECT xmin FROM answers WHERE assignment_id = ${id}::uuid
        UNION ALL SELECT CASE WHEN finished_at IS NULL THEN (SELECT xmin FROM sessions WHERE id = session_id) ELSE xmin END
          FROM attempts WHERE assignment_id = ${id}::uuid
      )::text) AS stamp`;
    return stamp;
  }

  private async snapshotOf(caller: PlayerOrSite, id: string): Promise<SnapshotDto> {
    const assignment = await assignmentTaught(this.db, caller, id);
    return {
      results: await everyResult(this.db, caller, assignment),
      summary: await this.summaries.of(caller, assignment),
    };
  }
}
