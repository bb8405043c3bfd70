import { Injectable } from '@nestjs/common';
import { Feed } from '../own-site/feed.js';
import { Database } from '../platform/database/database.js';
import { Outbox, type OutboxKind, type ItemSender } from '../platform/outbox/outbox.js';
import { sendRequest } from '../platform/outbox/send.js';
import { Settings } from '../platform/settings.js';
import { buildSignedRequest } from './signing.js';

/** Sends each item of a site's feed to those of its webhooks that want its type. */
@Injectable()
export class Deliveries implements OutboxKind {
  readonly queue = 'deliveries';
  readonly mostAtOnce = 20;

  constructor(
    private readonly db: Database,
    private readonly feed: Feed,
    private readonly settings: Settings,
    outbox: Outbox,
  ) {
    outbox.registerKind(this);
  }

  /** The webhook is read for each batch, as its secret may have been replaced. */
  async prepareSenders(webhookId: string, changeIds: string[]): Promise<Map<string, ItemSender>> {
    const webhook = await this.db.webhook.findUnique({ where: { id: webhookId } });
    if (!webhook) return new Map();
    const items = await this.feed.readItemsById(webhook.siteId, changeIds);
    const allowPrivate = this.settings.WEBHOOK_ALLOW_PRIVATE;
    return new Map(
      [...items].map(([id, item]) => [
        id,
        (signal) => sendRequest(buildSignedRequest(webhook, id, item), { allowPrivate, signal }),
      ]),
    );
  }
}
