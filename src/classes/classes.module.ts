import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { ClassesController } from './classes.controller.js';
import { ClassesService } from './classes.service.js';
import { MembersController } from './members.controller.js';
import { MembersService } from './members.service.js';

@Module({
  imports: [PlayersModule],
  controllers: [ClassesController, MembersController],
  providers: [ClassesService, MembersService],
  exports: [MembersService],
})
export class ClassesModule {}
