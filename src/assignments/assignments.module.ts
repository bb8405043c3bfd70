import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { LeaderboardsModule } from '../leaderboards/leaderboards.module.js';
import { AssignmentsController } from './assignments.controller.js';
import { AssignmentsService } from './assignments.service.js';
import { ResultsController } from './results.controller.js';
import { ResultsService } from './results.service.js';

@Module({
  imports: [CatalogueModule, LeaderboardsModule],
  controllers: [AssignmentsController, ResultsController],
  providers: [AssignmentsService, ResultsService],
})
export class AssignmentsModule {}
