import { Injectable } from '@nestjs/common';
import { Chores, DAY_MS } from '../platform/chores.js';
import { Clock, horizon } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { TIME_OUT_MS, type Answer } from './post.js';
import { LONGEST_WAIT_MS, waitMs } from './waits.js';

const LEASE_MS = TIME_OUT_MS + 5000;
const KEPT_MS = 30 * DAY_MS;

/** A delivery that this instance may try until `dueAt`, when it falls to whoever claims it next. */
export interface Claim {
  webhookId: string;
  sessionId: string;
  dueAt: Date;
  tries: number;
}

/** The deliveries that finished games leave behind. Each step is one statement, so none waits on a receiver. */
@Injectable()
export class Outbox {
  constructor(
    private readonly db: Database,
    chores: Chores,
    clock: Clock,
  ) {
    clock.whileTrusted('bring forward deliveries put off by a wrong clock', 60_000, (now) => {
      const where = { dueAt: { gt: horizon(now, LONGEST_WAIT_MS) } };
      return chores.inBatches((limit) => db.delivery.updateMany({ where, data: { dueAt: now }, limit }));
    });
    clock.whileTrusted('forget old deliveries', 60_000, async (now) => {
      for (const createdAt of [{ lt: new Date(+now - KEPT_MS) }, { gt: horizon(now, KEPT_MS) }])
        await chores.inBatches((limit) => db.delivery.deleteMany({ where: { dueAt: null, createdAt }, limit }));
    });
  }

  webhooksDue(): Promise<{ id: string }[]> {
    return this.db.$queryRaw`
      SELECT id FROM webhooks w
      WHERE EXISTS (SELECT FROM deliveries WHERE webhook_id = w.id AND due_at <= ${new Date()})`;
  }

  claim(webhookId: string, most: number): Promise<Claim[]> {
    const now = new Date();
    return this.db.$queryRaw`
      UPDATE deliveries SET due_at = ${new Date(+now + LEASE_MS)}
      WHERE webhook_id = ${webhookId}::uuid AND session_id = ANY (ARRAY(
        SELECT session_id FROM deliveries WHERE webhook_id = ${webhookId}::uuid AND due_at <= ${now}
        ORDER BY due_at LIMIT ${most} FOR NO KEY UPDATE SKIP LOCKED
      ))
      RETURNING webhook_id AS "webhookId", session_id AS "sessionId", due_at AS "dueAt", tries`;
  }

  /** Whether the answer was a success. A claim that has passed to another instance matches no row. */
  async record(claim: Claim, { askedMs, ...answer }: Answer): Promise<boolean> {
    const now = new Date();
    const delivered = answer.lastStatus !== null && answer.lastStatus >= 200 && answer.lastStatus < 300;
    const wait = delivered ? undefined : waitMs(claim.tries, askedMs);
    const dueAt = wait ? new Date(+now + wait) : null;
    await this.db.delivery.updateMany({
      where: claim,
      data: { ...answer, tries: claim.tries + 1, dueAt, deliveredAt: delivered ? now : null },
    });
    return delivered;
  }

  async release(claim: Claim): Promise<void> {
    await this.db.delivery.updateMany({ where: claim, data: { dueAt: new Date() } });
  }
}
