import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiExtraModels, ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { SiteCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import {
  DeliveryDto,
  DeliveryListDto,
  NewWebhookDto,
  PingDto,
  WebhookChangeDto,
  WebhookDto,
  WebhookListDto,
  WebhookWithNewSecretDto,
  WebhookWithSecretDto,
} from './webhooks.dto.js';
import { WebhooksService } from './webhooks.service.js';

@ApiTags('Your site')
@Controller('v1/site/webhooks')
@Access('site')
@ApiExtraModels(PingDto)
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  /** Add a webhook that hears of your feed's items, by default each finished game, and get its secret */
  @Post()
  @Refuses('limit-reached')
  @Examples(NewWebhookDto, { 'A gradebook': { url: 'https://maths.example/webhook' } })
  createWebhook(@CurrentCaller() site: SiteCaller, @Body() asked: NewWebhookDto): Promise<WebhookWithSecretDto> {
    return this.webhooks.create(site.id, asked);
  }

  /** List your webhooks, newest first */
  @Get()
  listWebhooks(@CurrentCaller() site: SiteCaller, @Query() query: PageQueryDto): Promise<WebhookListDto> {
    return this.webhooks.list(site.id, query);
  }

  /** Change a webhook's address or types. Its secret stays the same */
  @Patch(':id')
  @Examples(WebhookChangeDto, { 'A new address': { url: 'https://maths.example/oddsbox/webhook' } })
  changeWebhook(
    @CurrentCaller() site: SiteCaller,
    @Id('webhook') id: string,
    @Body() changes: WebhookChangeDto,
  ): Promise<WebhookDto> {
    return this.webhooks.change(site.id, id, changes);
  }

  /**
   * Send a webhook an item of type `ping`
   * @remarks It is sent within a second or so. The webhook's deliveries show how it went.
   */
  @Post(':id/test')
  @HttpCode(202)
  @Refuses('limit-reached')
  testWebhook(@CurrentCaller() site: SiteCaller, @Id('webhook') id: string): Promise<DeliveryDto> {
    return this.webhooks.queuePing(site.id, id);
  }

  /**
   * Send a delivery again now, with the same `webhook-id`
   * @remarks It is sent whatever its status. One that had been given up gets just this one try.
   */
  @Post(':id/deliveries/:deliveryId/retry')
  @HttpCode(202)
  retryDelivery(
    @CurrentCaller() site: SiteCaller,
    @Id('webhook') id: string,
    @Id('delivery', 'deliveryId') deliveryId: string,
  ): Promise<DeliveryDto> {
    return this.webhooks.retryDelivery(site.id, id, deliveryId);
  }

  /**
   * Replace a webhook's secret. The old one signs as well for 24 hours
   * @remarks If the answer is lost, ask again. That starts the 24 hours afresh, for up to ten old secrets.
   */
  @Post(':id/secret')
  rotateWebhookSecret(@CurrentCaller() site: SiteCaller, @Id('webhook') id: string): Promise<WebhookWithNewSecretDto> {
    return this.webhooks.rotateSecret(site.id, id);
  }

  /** Delete a webhook, with whatever it has yet to deliver */
  @Delete(':id')
  @HttpCode(204)
  deleteWebhook(@CurrentCaller() site: SiteCaller, @Id('webhook') id: string): Promise<void> {
    return this.webhooks.delete(site.id, id);
  }

  /** List a webhook's deliveries of the last 30 days, newest first */
  @Get(':id/deliveries')
  listDeliveries(
    @CurrentCaller() site: SiteCaller,
    @Id('webhook') id: string,
    @Query() query: PageQueryDto,
  ): Promise<DeliveryListDto> {
    return this.webhooks.listDeliveries(site.id, id, query);
  }
}
