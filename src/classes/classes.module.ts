import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccountLocks } from '../players/account-locks.js';
import { PlayersModule } from '../players/players.module.js';
import { MatchGate } from '../sessions/match-gate.js';
import { CardChecksController } from './card-checks.controller.js';
import { CardChecksService } from './card-checks.service.js';
import { CardScopeGuard } from './card-scope.guard.js';
import { ClassesController } from './classes.controller.js';
import { ClassesService } from './classes.service.js';
import { MatchAdmissions } from './match-admissions.js';
import { MembersController } from './members.controller.js';
import { MembersService } from './members.service.js';
import { Newcomers } from './newcomers.js';
import { PupilAccountLocks } from './pupil-account-locks.js';
import { RemovedMembersController } from './removed-members.controller.js';
import { RemovedMembersService } from './removed-members.service.js';
import { TeachersController } from './teachers.controller.js';
import { TeachersService } from './teachers.service.js';

/** It is global, so that `players` can inject `AccountLocks`, and `sessions` `MatchGate`, without importing this later folder. */
@Global()
@Module({
  imports: [PlayersModule],
  controllers: [
    ClassesController,
    TeachersController,
    MembersController,
    CardChecksController,
    RemovedMembersController,
  ],
  providers: [
    ClassesService,
    TeachersService,
    MembersService,
    CardChecksService,
    RemovedMembersService,
    Newcomers,
    { provide: APP_GUARD, useClass: CardScopeGuard },
    { provide: AccountLocks, useClass: PupilAccountLocks },
    { provide: MatchGate, useClass: MatchAdmissions },
  ],
  exports: [ClassesService, MembersService, AccountLocks, MatchGate],
})
export class ClassesModule {}
