import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { SessionStore } from './session.store.js';
import { SessionsController } from './sessions.controller.js';
import { SessionsService } from './sessions.service.js';

@Module({
  imports: [CatalogueModule],
  controllers: [SessionsController],
  providers: [SessionsService, SessionStore],
  exports: [SessionsService],
})
export class SessionsModule {}
