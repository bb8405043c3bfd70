import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { OwnSiteController } from './own-site.controller.js';
import { OwnSiteService } from './own-site.service.js';

@Module({
  imports: [PlayersModule],
  controllers: [OwnSiteController],
  providers: [OwnSiteService],
  exports: [OwnSiteService],
})
export class OwnSiteModule {}
