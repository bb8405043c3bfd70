import { Injectable } from '@nestjs/common';
import { expire } from '../domain/table.js';
import { CHORE_SIZE, Chores, DAY_MS, oneByOne, paceFor } from '../platform/chores.js';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { advance, unchanged } from './session.js';
import { SessionStore } from './store/session.store.js';

/** Ends abandoned sessions. Each step names the version that was seen idle, so a late move or another instance wins. */
@Injectable()
export class Expiry {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    { SESSION_IDLE_DAYS }: Settings,
    chores: Chores,
  ) {
    chores.every('end idle sessions', paceFor(SESSION_IDLE_DAYS), () =>
      this.endIdleSince(new Date(Date.now() - SESSION_IDLE_DAYS * DAY_MS)),
    );
  }

  private async endIdleSince(since: Date): Promise<void> {
    const idle = await this.db.session.findMany({
      where: { status: { in: ['waiting', 'active'] }, updatedAt: { lt: since } },
      select: { id: true, status: true, version: true },
      take: CHORE_SIZE,
    });
    await oneByOne(idle, ({ id, status, version }) =>
      status === 'waiting'
        ? this.store.deleteWaiting(id, version)
        : this.store.change(id, (session) =>
            session.version === version
              ? { ...advance(session, expire(session)), countsAt: session.updatedAt }
              : unchanged(session),
          ),
    );
  }
}
