import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Job } from '../../platform/jobs/job.js';
import { Database } from '../../platform/database/database.js';
import { RECHECK_MS } from '../../platform/http/streams.js';
import type { SessionEvent } from '../session.js';
import { readSessionVersions } from '../store/session-queries.store.js';
import { CommitListener } from './commit-listener.store.js';

/** Hears a session's version, or null once it is deleted, and the latest events if this instance made them. */
export type Follower = (version: number | null, events?: SessionEvent[]) => void;

/**
 * Tells followers that a session has changed: at once for this instance's commits, and by NOTIFY for others'. A notice is
 * only a hint to read on, and a poll makes up for any that is lost.
 */
@Injectable()
export class SessionNotifier implements OnApplicationShutdown {
  private readonly followers = new Map<string, Set<Follower>>();
  private readonly listener = new CommitListener((id, version) => this.notifyFollowers(id, version));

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

  notifyFollowers(id: string, version: number | null, events?: SessionEvent[]): void {
    this.followers.get(id)?.forEach((follower) => follower(version, events));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.listener.close();
  }

  @Job({ pauseMs: RECHECK_MS })
  async pollVersions(): Promise<void> {
    const ids = [...this.followers.keys()];
    if (!ids.length) return;
    for (const { id, version } of await readSessionVersions(this.db, ids)) this.notifyFollowers(id, version);
  }

  @Job({ pauseMs: RECHECK_MS })
  async listenForCommits(): Promise<void> {
    if (this.db.postgres.kind !== 'server') return;
    await this.listener.listen({ ...this.db.postgres.config, query_timeout: RECHECK_MS });
  }
}
