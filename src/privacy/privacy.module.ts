import { Module } from '@nestjs/common';
import { ClassesModule } from '../classes/classes.module.js';
import { LeaderboardsModule } from '../leaderboards/leaderboards.module.js';
import { LtiModule } from '../lti/lti.module.js';
import { OwnSiteModule } from '../own-site/own-site.module.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { Erasure } from './erasure.js';
import { ExportService } from './export.service.js';
import { PendingErasures } from './pending-erasures.js';
import { PrivacyController } from './privacy.controller.js';
import { Retention } from './retention.js';
import { SiteErasure } from './site-erasure.js';

@Module({
  imports: [SitesModule, SessionsModule, ClassesModule, LeaderboardsModule, OwnSiteModule, LtiModule],
  controllers: [PrivacyController],
  providers: [PendingErasures, Erasure, SiteErasure, ExportService, Retention],
})
export class PrivacyModule {}
