import { Module } from '@nestjs/common';
import { SessionsModule } from '../sessions/sessions.module.js';
import { BankService } from './bank.service.js';
import { ExportService } from './export.service.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';
import { Retention } from './retention.js';

@Module({
  imports: [SessionsModule],
  controllers: [PlayersController],
  providers: [PlayersService, BankService, ExportService, Retention],
  exports: [PlayersService],
})
export class PlayersModule {}
