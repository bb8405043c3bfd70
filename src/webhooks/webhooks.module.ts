import { Module } from '@nestjs/common';
import { Courier } from './courier.js';
import { Outbox } from './outbox.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksService } from './webhooks.service.js';

@Module({ controllers: [WebhooksController], providers: [WebhooksService, Outbox, Courier] })
export class WebhooksModule {}
