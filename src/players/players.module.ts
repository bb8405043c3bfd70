import { Module } from '@nestjs/common';
import { BankService } from './bank.service.js';
import { ExportService } from './export.service.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';

@Module({
  controllers: [PlayersController],
  providers: [PlayersService, BankService, ExportService],
  exports: [PlayersService],
})
export class PlayersModule {}
