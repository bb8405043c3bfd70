import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import pg from 'pg';
import { Job } from '../../platform/jobs/job.js';
import { Database } from '../../platform/database/database.js';
import { RECHECK_MS } from '../../platform/http/streams.js';
import type { SessionEvent } from '../session.js';
import { CHANNEL, THIS_INSTANCE } from '../store/commit-statement.js';

/** Hears a session's version, or null once it is deleted, and the latest events if this instance made them. */
export type Follower = (version: number | null, events?: SessionEvent[]) => void;

/**
 * Tells followers that a session has changed: at once for this instance's commits, and by NOTIFY for others'. A notice is
 * only a hint to read on, and a poll makes up for any that is lost.
 */
@Injectable()
export class SessionNotifier implements OnApplicationShutdown {
  private readonly followers = new Map<string, Set<Follower>>();
  private listener: pg.Client | undefined;

  constructor(private readonly db: Database) {}

  follow(id: string, follower: Follower, until: AbortSignal): void {
    if (until.aborted) return;
    const followers = this.followers.get(id) ?? new Set();
    this.followers.set(id, followers.add(follower));
    until.addEventListener('abort', () => {
      followers.delete(follower);
      if (!followers.size) this.followers.delete(id);
    });
  }

  tell(id: string, version: number | null, events?: SessionEvent[]): void {
    this.followers.get(id)?.forEach((follower) => follower(version, events));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.listener?.end();
  }

  @Job({ pauseMs: RECHECK_MS })
  async poll(): Promise<void> {
    const ids = [...this.followers.keys()];
    if (!ids.length) return;
    const rows = await this.db.$queryRaw<{ id: string; version: number | null }[]>`
      SELECT id, version FROM unnest(${ids}::uuid[]) AS id LEFT JOIN sessions USING (id)`;
    for (const { id, version } of rows) this.tell(id, version);
  }

  /** Asking again each round also finds a connection that has died without a word. */
  @Job({ pauseMs: RECHECK_MS })
  async listen(): Promise<void> {
    if (this.db.postgres.kind !== 'server') return;
    try {
      if (!this.listener) {
        this.listener = new pg.Client({ ...this.db.postgres.config, query_timeout: RECHECK_MS })
          .on('error', () => {})
          .on('notification', ({ payload = '' }) => {
            const [instance, id, version] = payload.split(' ');
            if (instance !== THIS_INSTANCE) this.tell(id!, Number(version));
          });
        await this.listener.connect();
      }
      await this.listener.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      void this.listener?.end();
      this.listener = undefined;
      throw error;
    }
  }
}
