import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { analysisControllers } from './analysis.controller.js';
import { CoachWorkers } from './coach-workers.js';
import { CoachController } from './coach.controller.js';
import { CoachService } from './coach.service.js';

@Module({
  imports: [CatalogueModule, SessionsModule],
  controllers: [...analysisControllers, CoachController],
  providers: [CoachService, CoachWorkers],
})
export class CoachModule {}
