import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { OwnSiteController } from './own-site.controller.js';
import { OwnSiteService } from './own-site.service.js';
import { SitesController } from './sites.controller.js';
import { SitesService } from './sites.service.js';

@Module({
  imports: [PlayersModule],
  controllers: [SitesController, OwnSiteController],
  providers: [SitesService, OwnSiteService],
})
export class SitesModule {}
