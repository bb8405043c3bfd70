import { Module } from '@nestjs/common';
import { LeaderboardsController } from './leaderboards.controller.js';
import { LeaderboardsService } from './leaderboards.service.js';
import { StandingsStore } from './standings.store.js';

@Module({
  controllers: [LeaderboardsController],
  providers: [LeaderboardsService, StandingsStore],
  exports: [LeaderboardsService],
})
export class LeaderboardsModule {}
