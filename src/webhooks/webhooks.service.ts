import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { NIL, v7 as uuid } from 'uuid';
import { say } from '../domain/sentence.js';
import type { Change, Delivery, Webhook } from '../generated/prisma/client.js';
import { DAY_MS } from '../platform/time.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { DEADLOCK, retryOnSqlState } from '../platform/database/errors.js';
import {
  getRowId,
  decodeCursor,
  buildNewestFirstQuery,
  buildPage,
  type PageQueryDto,
} from '../platform/http/lists.dto.js';
import { invalidField, enforceLimit, notFound } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { isPrivateAddress } from '../platform/outbox/addresses.js';
import { lockSite } from '../sites/sites.store.js';
import { PING_NUMBER } from './ping.js';
import { generateWebhookSecret, listActiveSecrets } from './signing.js';
import type {
  DeliveryDto,
  DeliveryListDto,
  NewWebhookDto,
  WebhookChangeDto,
  WebhookDto,
  WebhookListDto,
  WebhookWithNewSecretDto,
  WebhookWithSecretDto,
} from './webhooks.dto.js';
import { lockWebhook } from './webhooks.store.js';

const MOST_WEBHOOKS = 10;
const MOST_WAITING_PINGS = 100;
const OVERLAP_MS = DAY_MS;
/** Several are kept, so that a rotation which is repeated after a lost response does not revoke the receiver's secret. */
const MOST_OLD_SECRETS = 10;

const toWebhookDto = ({ id, url, types, createdAt }: WebhookDto): WebhookDto => ({ id, url, types, createdAt });

const toDeliveryDto = (delivery: Delivery & { change: Change }): DeliveryDto => ({
  id: delivery.id,
  type: delivery.change.type,
  sessionId: delivery.change.sessionId ?? NIL,
  status: delivery.deliveredAt ? 'delivered' : delivery.dueAt ? 'pending' : 'failed',
  tries: delivery.tries,
  lastStatus: delivery.lastStatus,
  lastError: delivery.lastError,
  createdAt: delivery.createdAt,
  nextTryAt: delivery.dueAt,
  deliveredAt: delivery.deliveredAt,
});

async function requireWebhook(db: Transaction, siteId: string, id: string): Promise<Webhook> {
  return (await db.webhook.findUnique({ where: { id, siteId } })) ?? notFound('webhook');
}

@Injectable()
export class WebhooksService {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  async create(siteId: string, { url, types = ['session.finished'] }: NewWebhookDto): Promise<WebhookWithSecretDto> {
    this.checkAddress(url);
    const data = {
      id: uuid(),
      siteId,
      url,
      types: [...new Set(types)],
      secret: generateWebhookSecret(),
      createdAt: new Date(),
    };
    await this.db.$transaction(async (tx) => {
      // Without the lock, simultaneous requests could each pass the limit.
      await lockSite(tx, siteId);
      const count = await tx.webhook.count({ where: { siteId } });
      enforceLimit(MOST_WEBHOOKS, count + 1, 'limit.webhooks');
      await tx.webhook.create({ data });
    });
    return { ...toWebhookDto(data), secret: data.secret };
  }

  async list(siteId: string, query: PageQueryDto): Promise<WebhookListDto> {
    return buildPage(
      await this.db.webhook.findMany(buildNewestFirstQuery({ siteId }, query)),
      query,
      getRowId,
      toWebhookDto,
    );
  }

  async change(siteId: string, id: string, { url, types }: WebhookChangeDto): Promise<WebhookDto> {
    if (url) this.checkAddress(url);
    await this.db.webhook.updateMany({ where: { id, siteId }, data: { url, types: types && [...new Set(types)] } });
    return toWebhookDto(await requireWebhook(this.db, siteId, id));
  }

  /** Queues a ping, which is then sent, signed and tried again like any other delivery. */
  queuePing(siteId: string, webhookId: string): Promise<DeliveryDto> {
    return this.db.$transaction(async (tx) => {
      await lockWebhook(tx, siteId, webhookId);
      await requireWebhook(tx, siteId, webhookId);
      const pings = { siteId, number: PING_NUMBER };
      const waiting = await tx.delivery.count({ where: { webhookId, dueAt: { not: null }, change: pings } });
      enforceLimit(MOST_WAITING_PINGS, waiting + 1, 'limit.pings');
      const now = new Date();
      const change = await tx.change.create({
        data: { ...pings, id: uuid(), type: 'ping', at: now, data: { webhookId } },
      });
      const data = { webhookId, changeId: change.id, createdAt: now, dueAt: now };
      return toDeliveryDto({ ...(await tx.delivery.create({ data })), change });
    });
  }

  /** Makes a delivery due now, whatever became of it. Its count of tries goes on from where it was. */
  retryDelivery(siteId: string, webhookId: string, id: string): Promise<DeliveryDto> {
    return this.db.$transaction(async (tx) => {
      await requireWebhook(tx, siteId, webhookId);
      const where = { id, webhookId };
      await tx.delivery.updateMany({ where, data: { dueAt: new Date(), deliveredAt: null } });
      return toDeliveryDto((await tx.delivery.findFirst({ where, include: { change: true } })) ?? notFound('delivery'));
    });
  }

  rotateSecret(siteId: string, id: string): Promise<WebhookWithNewSecretDto> {
    return this.db.$transaction(async (tx) => {
      await lockWebhook(tx, siteId, id);
      const webhook = await requireWebhook(tx, siteId, id);
      const now = new Date();
      const data = {
        secret: generateWebhookSecret(),
        oldSecrets: listActiveSecrets(webhook, now).slice(0, MOST_OLD_SECRETS),
        oldSecretsEndAt: new Date(+now + OVERLAP_MS),
      };
      await tx.webhook.update({ where: { id }, data });
      return { ...toWebhookDto(webhook), secret: data.secret, oldSecretEndsAt: data.oldSecretsEndAt };
    });
  }

  async delete(siteId: string, id: string): Promise<void> {
    const { count } = await retryOnSqlState([DEADLOCK], () => this.db.webhook.deleteMany({ where: { id, siteId } }));
    if (!count) notFound('webhook');
  }

  async listDeliveries(siteId: string, webhookId: string, query: PageQueryDto): Promise<DeliveryListDto> {
    await requireWebhook(this.db, siteId, webhookId);
    const deliveries = await this.db.delivery.findMany({
      where: { webhookId, changeId: { lt: decodeCursor(query, isUUID) } },
      orderBy: { changeId: 'desc' },
      include: { change: true },
      take: query.limit + 1,
    });
    return buildPage(deliveries, query, ({ changeId }) => changeId, toDeliveryDto);
  }

  private checkAddress(url: string): void {
    if (!this.settings.WEBHOOK_ALLOW_PRIVATE && isPrivateAddress(new URL(url).hostname))
      throw invalidField('url', say('webhook.private'));
  }
}
