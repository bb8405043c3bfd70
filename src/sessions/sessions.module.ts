import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { CommitQueue } from './store/commit-queue.js';
import { Departures } from './departures.js';
import { Expiry } from './expiry.js';
import { Finishing } from './finishing.js';
import { News } from './news.js';
import { PlayController } from './play.controller.js';
import { Replies } from './replies.js';
import { Seating } from './seating.js';
import { SessionStreams } from './session-streams.js';
import { SessionStore } from './store/session.store.js';
import { SessionsController } from './sessions.controller.js';
import { SessionsService } from './sessions.service.js';

@Module({
  imports: [CatalogueModule],
  controllers: [SessionsController, PlayController],
  providers: [
    SessionsService,
    Seating,
    SessionStore,
    CommitQueue,
    Finishing,
    Departures,
    Replies,
    Expiry,
    News,
    SessionStreams,
  ],
  exports: [SessionsService, Departures],
})
export class SessionsModule {}
