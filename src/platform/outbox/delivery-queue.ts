import { Prisma } from '../../generated/prisma/client.js';
import { Batches } from '../jobs/batches.js';
import { DAY_MS } from '../time.js';
import { horizon } from '../clock.js';
import type { Database } from '../database/database.js';
import { isSuccess, TIME_OUT_MS, type Receipt } from './send.js';
import { LONGEST_WAIT_MS, waitMs } from './waits.js';

const LEASE_MS = TIME_OUT_MS + 5000;
const KEPT_MS = 30 * DAY_MS;

/**
 * Where one kind of item waits. Each kind has its own table, so that foreign keys erase an item with what it is about.
 * That has the columns of `deliveries`, with these two as its key.
 */
export interface QueueTable {
  name: string;
  receiverColumn: string;
  subjectColumn: string;
  /** The table of those who receive. */
  receivers: string;
  /** Its items are used again, so they are not forgotten with age, and need no `created_at`. */
  lasting?: boolean;
}

/** An item that this instance may try until `dueAt`, when it falls to whoever claims it next. */
export interface Claim {
  receiverId: string;
  subjectId: string;
  dueAt: Date;
  tries: number;
}

/** Each step is one statement, so nothing is locked while a receiver answers. */
export class DeliveryQueue {
  private readonly sql: Record<'items' | 'receiver' | 'subject' | 'receivers', Prisma.Sql>;

  constructor(
    private readonly db: Database,
    private readonly table: QueueTable,
  ) {
    const { name, receiverColumn, subjectColumn, receivers } = table;
    const { raw } = Prisma;
    this.sql = {
      items: raw(name),
      receiver: raw(receiverColumn),
      subject: raw(subjectColumn),
      receivers: raw(receivers),
    };
  }

  receiversDue(): Promise<{ id: string }[]> {
    const { items, receiver, receivers } = this.sql;
    return this.db.$queryRaw`
      SELECT id FROM ${receivers} r WHERE EXISTS (SELECT FROM ${items} WHERE ${receiver} = r.id AND due_at <= ${new Date()})`;
  }

  claim(receiverId: string, most: number): Promise<Claim[]> {
    const { items, receiver, subject } = this.sql;
    const now = new Date();
    return this.db.$queryRaw`
      UPDATE ${items} SET due_at = ${new Date(+now + LEASE_MS)}
      WHERE ${receiver} = ${receiverId}::uuid AND ${subject} = ANY (ARRAY(
        SELECT ${subject} FROM ${items} WHERE ${receiver} = ${receiverId}::uuid AND due_at <= ${now}
        ORDER BY due_at LIMIT ${most} FOR NO KEY UPDATE SKIP LOCKED
      ))
      RETURNING ${receiver} AS "receiverId", ${subject} AS "subjectId", due_at AS "dueAt", tries`;
  }

  /** Whether the try was a success. */
  async record(claim: Claim, { lastStatus, lastError, askedMs }: Receipt): Promise<boolean> {
    const now = new Date();
    const delivered = isSuccess(lastStatus);
    const wait = delivered ? undefined : waitMs(claim.tries, askedMs);
    await this.settle(
      claim,
      Prisma.sql`tries = tries + 1, last_status = ${lastStatus}, last_error = ${lastError},
        due_at = ${wait ? new Date(+now + wait) : null}, delivered_at = ${delivered ? now : null}`,
    );
    return delivered;
  }

  passOver(claim: Claim): Promise<unknown> {
    return this.settle(claim, Prisma.sql`due_at = NULL, last_status = NULL, last_error = NULL`);
  }

  release(claim: Claim): Promise<unknown> {
    return this.settle(claim, Prisma.sql`due_at = ${new Date()}`);
  }

  /** Brings forward what a wrong clock put off, and forgets what was settled long ago. */
  async tidy(now: Date, batches: Batches): Promise<void> {
    const { items } = this.sql;
    const inBatches = (change: Prisma.Sql, where: Prisma.Sql): Promise<void> =>
      batches.repeat(async (limit) => ({
        count: await this.db.$executeRaw`
          ${change} WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${items} WHERE ${where} LIMIT ${limit}))`,
      }));
    const forget = Prisma.sql`DELETE FROM ${items}`;
    await inBatches(
      Prisma.sql`UPDATE ${items} SET due_at = ${now}`,
      Prisma.sql`due_at > ${horizon(now, LONGEST_WAIT_MS)}`,
    );
    if (this.table.lasting) return;
    await inBatches(forget, Prisma.sql`due_at IS NULL AND created_at < ${new Date(+now - KEPT_MS)}`);
    await inBatches(forget, Prisma.sql`due_at IS NULL AND created_at > ${horizon(now, KEPT_MS)}`);
  }

  /** A claim that has passed to another instance matches no row. */
  private settle({ receiverId, subjectId, dueAt, tries }: Claim, changes: Prisma.Sql): Promise<unknown> {
    const { items, receiver, subject } = this.sql;
    return this.db.$executeRaw`
      UPDATE ${items} SET ${changes}
      WHERE ${receiver} = ${receiverId}::uuid AND ${subject} = ${subjectId}::uuid AND due_at = ${dueAt} AND tries = ${tries}`;
  }
}
