import { setMaxListeners } from 'node:events';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Webhook } from '../generated/prisma/client.js';
import { Chores } from '../platform/chores.js';
import { Database } from '../platform/database/database.js';
import { log } from '../platform/logger.js';
import { Settings } from '../platform/settings.js';
import type { SessionDto } from '../sessions/sessions.dto.js';
import { readSiteSessions } from '../sites/site-sessions.js';
import { letterTo } from './letters.js';
import { Outbox, type Claim } from './outbox.js';
import { post } from './post.js';

const POLL_MS = 500;
/** Requests to one webhook from one instance. */
const AT_ONCE = 20;

/** Empties the outbox. Each webhook has a round of its own, so that none waits for another's receiver. */
@Injectable()
export class Courier implements OnModuleDestroy {
  private readonly rounds = new Map<string, Promise<unknown>>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    chores: Chores,
  ) {
    setMaxListeners(0, this.stopping.signal);
    chores.every('look for due deliveries', POLL_MS, () => this.startRounds());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.rounds.values());
  }

  private async startRounds(): Promise<void> {
    for (const { id } of await this.outbox.webhooksDue()) {
      if (this.rounds.has(id)) continue;
      const round = this.makeRound(id)
        .catch((err: unknown) => log.warn({ err, webhookId: id }, 'Could not deliver to a webhook'))
        .finally(() => this.rounds.delete(id));
      this.rounds.set(id, round);
    }
  }

  /** Goes on while the receiver takes something. A dead one waits for the next poll, so its backlog costs little. */
  private async makeRound(id: string): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const claims = new Map((await this.outbox.claim(id, AT_ONCE)).map((claim) => [claim.sessionId, claim]));
      // Read for each batch, as its secret may have been replaced.
      const webhook = claims.size && (await this.db.webhook.findUnique({ where: { id } }));
      if (!webhook) return;
      const sessions = await readSiteSessions(this.db, { id: { in: [...claims.keys()] } });
      const tries = sessions.map((session) => this.deliver(webhook, session, claims.get(session.id)!));
      // If one try fails, the round must still outlast the others, or a second round would start beside them.
      await Promise.allSettled(tries);
      if (!(await Promise.all(tries)).includes(true)) return;
    }
  }

  private async deliver(webhook: Webhook, session: SessionDto, claim: Claim): Promise<boolean> {
    const { signal } = this.stopping;
    const answer = await post(letterTo(webhook, session), this.settings.WEBHOOK_ALLOW_PRIVATE, signal);
    if (answer.lastStatus || !signal.aborted) return this.outbox.record(claim, answer);
    // Our own shutdown is no failure of the receiver's.
    await this.outbox.release(claim);
    return false;
  }
}
