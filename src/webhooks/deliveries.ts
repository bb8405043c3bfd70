import { Injectable } from '@nestjs/common';
import { ChangeLog } from '../changes/change-log.js';
import { Prisma } from '../generated/prisma/client.js';
import { Feed } from '../own-site/feed.js';
import { Database } from '../platform/database/database.js';
import { Outbox, type OutboxKind, type Try } from '../platform/outbox/outbox.js';
import { send } from '../platform/outbox/send.js';
import { Settings } from '../platform/settings.js';
import { requestTo } from './signing.js';

/** Sends each item of a site's feed to those of its webhooks that want its type. */
@Injectable()
export class Deliveries implements OutboxKind {
  readonly queue = 'deliveries';
  readonly mostAtOnce = 20;

  constructor(
    private readonly db: Database,
    private readonly feed: Feed,
    private readonly settings: Settings,
    changes: ChangeLog,
    outbox: Outbox,
  ) {
    changes.add(addDeliveries);
    outbox.add(this);
  }

  /** The webhook is read for each batch, as its secret may have been replaced. */
  async triesAt(webhookId: string, changeIds: string[]): Promise<Map<string, Try>> {
    const webhook = await this.db.webhook.findUnique({ where: { id: webhookId } });
    if (!webhook) return new Map();
    const items = await this.feed.readThese(webhook.siteId, changeIds);
    const allowPrivate = this.settings.WEBHOOK_ALLOW_PRIVATE;
    return new Map(
      [...items].map(([id, item]) => [id, (signal) => send(requestTo(webhook, id, item), { allowPrivate, signal })]),
    );
  }
}

function addDeliveries(changes: Prisma.Sql): Prisma.Sql {
  const now = new Date();
  return Prisma.sql`
    INSERT INTO deliveries (webhook_id, change_id, created_at, due_at)
    SELECT w.id, c.id, ${now}::timestamp, ${now}::timestamp FROM ${changes} c,
      -- The lock passes over a webhook that is being deleted, which would otherwise fail the move.
      LATERAL (SELECT id FROM webhooks WHERE site_id = c."siteId" AND c.type = ANY (types) FOR KEY SHARE) w`;
}
