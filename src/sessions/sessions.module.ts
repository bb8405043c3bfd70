import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { MoveClocks } from './clocks/move-clocks.js';
import { Expiry } from './expiry.js';
import { SessionNotifier } from './following/session-notifier.js';
import { SessionStreams } from './following/session-streams.js';
import { BotTables } from './history/bot-tables.js';
import { Histories } from './history/histories.js';
import { HistoryWorkers } from './history/history-workers.js';
import { PlayController } from './play.controller.js';
import { PlayService } from './play.service.js';
import { MoveRecords } from './move-records.js';
import { Matches } from './seating/matches.js';
import { Seating } from './seating/seating.js';
import { SessionAccess } from './session-access.js';
import { SessionsController } from './sessions.controller.js';
import { SessionsService } from './sessions.service.js';
import { CommitWriter } from './store/commit-writer.js';
import { SessionStore } from './store/session.store.js';

@Module({
  imports: [CatalogueModule],
  controllers: [SessionsController, PlayController],
  providers: [
    SessionsService,
    SessionAccess,
    PlayService,
    Seating,
    Matches,
    SessionStore,
    CommitWriter,
    MoveRecords,
    BotTables,
    Histories,
    HistoryWorkers,
    Expiry,
    MoveClocks,
    SessionNotifier,
    SessionStreams,
  ],
  exports: [SessionAccess, Seating, SessionStore, CommitWriter, Histories, HistoryWorkers],
})
export class SessionsModule {}
