import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { notFound } from '../platform/problem.js';
import { withAccuracy } from './review.js';
import { writeCommits } from './commit.js';
import { readSessions } from './session-rows.js';
import type { Commit, Session } from './session.js';

@Injectable()
export class SessionStore {
  constructor(private readonly db: Database) {}

  async read(id: string): Promise<Session> {
    const [session] = await readSessions(this.db, { id });
    return session ?? notFound('session');
  }

  /** False when another commit came first. */
  async write(commit: Commit): Promise<boolean> {
    return (await writeCommits(this.db, [await withAccuracy(this.db, commit)])).has(commit.session.id);
  }

  /** Stores what `judge` makes of the newest state, and asks it again whenever another commit came first. */
  async change(id: string, judge: (session: Session) => Commit): Promise<Commit> {
    for (;;) {
      const commit = judge(await this.read(id));
      if (await this.write(commit)) return commit;
    }
  }
}
