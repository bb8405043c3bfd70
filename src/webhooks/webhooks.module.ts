import { Module } from '@nestjs/common';
import { OwnSiteModule } from '../own-site/own-site.module.js';
import { Deliveries } from './deliveries.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksService } from './webhooks.service.js';

@Module({ imports: [OwnSiteModule], controllers: [WebhooksController], providers: [WebhooksService, Deliveries] })
export class WebhooksModule {}
