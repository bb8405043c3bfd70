import { Module } from '@nestjs/common';
import { SessionsModule } from '../sessions/sessions.module.js';
import { Deliveries } from './deliveries.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksService } from './webhooks.service.js';

@Module({ imports: [SessionsModule], controllers: [WebhooksController], providers: [WebhooksService, Deliveries] })
export class WebhooksModule {}
