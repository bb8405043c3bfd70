import { Injectable } from '@nestjs/common';
import { readSiteSessions } from '../own-site/site-sessions.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { Outbox, type OutboxKind } from '../platform/outbox/outbox.js';
import type { OutgoingRequest } from '../platform/outbox/post.js';
import { finishes, type Commit } from '../sessions/session.js';
import { CommitWriter, type Consequence } from '../sessions/store/commit-writer.js';
import { requestTo } from './signing.js';

/** Tells each of a site's webhooks of each game that finishes there. */
@Injectable()
export class Deliveries implements Consequence, OutboxKind {
  readonly table = {
    name: 'deliveries',
    receiverColumn: 'webhook_id',
    subjectColumn: 'session_id',
    receivers: 'webhooks',
  };

  constructor(
    private readonly db: Database,
    writer: CommitWriter,
    outbox: Outbox,
  ) {
    writer.add(this);
    outbox.add(this);
  }

  follows(commit: Commit): boolean {
    return finishes(commit) && commit.session.siteId !== null;
  }

  write(tx: Transaction, commits: Commit[]): Promise<unknown> {
    const [ids, siteIds] = [commits.map(({ session }) => session.id), commits.map(({ session }) => session.siteId)];
    const now = new Date();
    return tx.$executeRaw`
      -- prepare: add_deliveries
      INSERT INTO deliveries (webhook_id, session_id, created_at, due_at)
      SELECT w.id, s.id, ${now}::timestamp, ${now}::timestamp FROM unnest(${ids}::uuid[], ${siteIds}::uuid[]) AS s (id, site_id),
        -- The lock passes over a webhook that is being deleted, which would otherwise fail the move.
        LATERAL (SELECT id FROM webhooks WHERE site_id = s.site_id FOR KEY SHARE) w`;
  }

  /** The webhook is read for each batch, as its secret may have been replaced. */
  async requestsTo(webhookId: string, sessionIds: string[]): Promise<Map<string, OutgoingRequest>> {
    const webhook = await this.db.webhook.findUnique({ where: { id: webhookId } });
    if (!webhook) return new Map();
    const sessions = await readSiteSessions(this.db, { id: { in: sessionIds } });
    return new Map(sessions.map((session) => [session.id, requestTo(webhook, session)]));
  }
}
