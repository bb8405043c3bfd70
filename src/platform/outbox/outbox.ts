import { setMaxListeners } from 'node:events';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Batches } from '../jobs/batches.js';
import { Job } from '../jobs/job.js';
import { Database } from '../database/database.js';
import { log } from '../logger.js';
import { DeliveryQueue, type Claim, type QueueTable } from './delivery-queue.js';
import { receiptFor, type Reply } from './send.js';

const POLL_MS = 500;
const TIDY_MS = 60_000;

/** Sends one item, within `TIME_OUT_MS`. Null settles an item that has nothing to send. */
export type Try = ((stopping: AbortSignal) => Promise<Reply>) | null;

/** One kind of item. Its own folder adds the items, in the commit that causes them. */
export interface OutboxKind {
  table: QueueTable;
  /** How many requests one instance may have open to one receiver. */
  mostAtOnce: number;
  /** By subject. They are made as they are sent, so no stored item holds a name. A subject that is gone has none. */
  triesAt(receiverId: string, subjectIds: string[]): Promise<Map<string, Try>>;
}

/** Sends all that leaves the server. Each receiver has a round of its own, so that none waits for another. */
@Injectable()
export class Outbox implements OnModuleDestroy {
  private readonly queues = new Map<OutboxKind, DeliveryQueue>();
  private readonly rounds = new Map<string, Promise<unknown>>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly batches: Batches,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  add(kind: OutboxKind): void {
    this.queues.set(kind, new DeliveryQueue(this.db, kind.table));
  }

  @Job({ pauseMs: POLL_MS })
  async sendDueItems(): Promise<void> {
    for (const [kind, queue] of this.queues) await this.startRounds(kind, queue);
  }

  @Job({ pauseMs: TIDY_MS, needsTrustedClock: true })
  async tidyQueues(now: Date): Promise<void> {
    for (const queue of this.queues.values()) await queue.tidy(now, this.batches);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.rounds.values());
  }

  private async startRounds(kind: OutboxKind, queue: DeliveryQueue): Promise<void> {
    for (const { id } of await queue.receiversDue()) {
      if (this.rounds.has(id)) continue;
      const round = this.makeRound(kind, queue, id)
        .catch((err: unknown) => log.warn({ err, receiverId: id }, `Could not send ${kind.table.name}`))
        .finally(() => this.rounds.delete(id));
      this.rounds.set(id, round);
    }
  }

  /** Goes on while the receiver takes something. A dead one waits for the next poll, so its backlog costs little. */
  private async makeRound(kind: OutboxKind, queue: DeliveryQueue, receiverId: string): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const claims = new Map((await queue.claim(receiverId, kind.mostAtOnce)).map((claim) => [claim.subjectId, claim]));
      if (!claims.size) return;
      const due = await kind.triesAt(receiverId, [...claims.keys()]);
      const tries = [...due].map(([subjectId, send]) => this.make(queue, claims.get(subjectId)!, send));
      // If one try fails, the round must still outlast the others, or a second round would start beside them.
      await Promise.allSettled(tries);
      if (!(await Promise.all(tries)).includes(true)) return;
    }
  }

  private async make(queue: DeliveryQueue, claim: Claim, send: Try): Promise<boolean> {
    if (!send) return queue.passOver(claim).then(() => true);
    const { signal } = this.stopping;
    const receipt = await receiptFor(send(signal));
    if (receipt.lastStatus || !signal.aborted) return queue.record(claim, receipt);
    // Our own shutdown is no failure of the receiver's.
    await queue.release(claim);
    return false;
  }
}
