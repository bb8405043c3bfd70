import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database } from '../../platform/database/database.js';
import { newKeyedLock } from '../../platform/keyed-lock.js';
import { notFound } from '../../platform/problem.js';
import { ChoiceBacklog } from '../history/choice-backlog.js';
import { SessionNotifier } from '../following/session-notifier.js';
import { isOrdinary, type Commit, type Session } from '../session.js';
import { CommitQueue } from './commit-queue.js';
import { CommitWriter } from './commit-writer.js';
import { readSession } from './session-rows.js';

/** A commit without events leaves the session as it is. */
export type Judge = (session: Session) => Commit | Promise<Commit>;

/** Thrown when a commit was not stored because its Idempotency-Key has been used. */
export class KeyUsed extends Error {}

@Injectable()
export class SessionStore {
  /** Safe to move from, as the commit fails if it is stale. No read or refusal ever rests on it. */
  private readonly lastWritten = new LRUCache<string, Session>({ max: 10_000, ttl: 600_000 });
  private readonly lock = newKeyedLock();
  /** Ordinary moves have a queue of their own, so that none waits for another game's consequences. */
  private readonly queues: Record<'ordinary' | 'other', CommitQueue>;

  constructor(
    private readonly db: Database,
    private readonly backlog: ChoiceBacklog,
    private readonly notifier: SessionNotifier,
    writer: CommitWriter,
  ) {
    this.queues = { ordinary: new CommitQueue(writer), other: new CommitQueue(writer) };
  }

  async read(id: string): Promise<Session> {
    return (await readSession(this.db, id)) ?? notFound('session');
  }

  async create(commit: Commit): Promise<Commit> {
    if (!(await this.write(commit))) throw new KeyUsed();
    return commit;
  }

  /** Stores what `judge` makes of the newest state. Changes to one session take turns, rather than race and retry. */
  change(id: string, judge: Judge): Promise<Commit> {
    return this.lock.acquire(id, () => this.changeNow(id, judge));
  }

  /** False if the session has begun or moved on. The key that created it becomes free again. */
  async deleteWaiting(id: string, version: number | null = null): Promise<boolean> {
    const deleted = await this.db.$queryRaw<unknown[]>`
      WITH gone AS (
        DELETE FROM sessions WHERE id = ${id}::uuid AND status = 'waiting' AND version = coalesce(${version}::int, version)
        RETURNING id, creator_id
      ), freed AS (
        DELETE FROM replies USING gone WHERE player_id = creator_id AND session_id = id
      )
      SELECT id FROM gone`;
    if (deleted.length) this.changedElsewhere(id, null);
    return deleted.length > 0;
  }

  /** For a change that did not pass through `write`. A null version is a deletion. */
  changedElsewhere(id: string, version: number | null): void {
    this.lastWritten.delete(id);
    this.notifier.tell(id, version);
  }

  private async changeNow(id: string, judge: Judge): Promise<Commit> {
    const remembered = this.lastWritten.get(id);
    const hopeful =
      remembered &&
      (await Promise.resolve(remembered)
        .then(judge)
        .catch(() => undefined));
    if (hopeful?.events.length && (await this.write(hopeful))) return hopeful;

    let failedAt: number | undefined;
    for (;;) {
      const session = await this.read(id);
      // Only two things fail a commit, so if the version has not moved it was the key.
      if (session.version === failedAt) throw new KeyUsed();
      const commit = await judge(await this.backlog.caughtUp(session));
      if (!commit.events.length || (await this.write(commit))) return commit;
      failedAt = session.version;
    }
  }

  private async write(commit: Commit): Promise<boolean> {
    const { session, events } = commit;
    const stored = await this.queues[isOrdinary(commit) ? 'ordinary' : 'other'].write(commit);
    if (stored && !session.result) this.lastWritten.set(session.id, session);
    else this.lastWritten.delete(session.id);
    if (stored) this.notifier.tell(session.id, session.version, events);
    return stored;
  }
}
