import { Global, Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { CoachModule } from '../coach/coach.module.js';
import { LeaderboardsModule } from '../leaderboards/leaderboards.module.js';
import { AssignmentGate } from '../sessions/assignment-gate.js';
import { SessionsModule } from '../sessions/sessions.module.js';
import { AssignmentAdmissions } from './admissions.js';
import { AllowancesService } from './allowances.service.js';
import { AssignmentChangesService } from './assignment-changes.service.js';
import { AssignmentsController } from './assignments.controller.js';
import { AssignmentsService } from './assignments.service.js';
import { Attempts } from './attempts.js';
import { ClassGamesController } from './class-games/class-games.controller.js';
import { ClassGamesService } from './class-games/class-games.service.js';
import { VotesService } from './class-games/votes.service.js';
import { ContestCloser } from './contests/closing.js';
import { AnswersController } from './lessons/answers.controller.js';
import { AnswersService } from './lessons/answers.service.js';
import { MarkWriter } from './lessons/mark-writer.js';
import { PaceController } from './pace/pace.controller.js';
import { PaceService } from './pace/pace.service.js';
import { Pauses } from './pace/pauses.js';
import { GradebookService } from './reports/gradebook.service.js';
import { ReportsController } from './reports/reports.controller.js';
import { StudiesService } from './reports/studies.service.js';
import { ResultsController } from './results.controller.js';
import { ResultsService } from './results.service.js';
import { MemberStreams } from './streams/member-streams.js';
import { ResultsStreams } from './streams/results-streams.js';
import { Snapshots } from './streams/snapshots.js';
import { Summaries } from './summaries.js';
import { TimetableController } from './timetable/timetable.controller.js';
import { TimetableService } from './timetable/timetable.service.js';
import { UnitsController } from './units/units.controller.js';
import { UnitsService } from './units/units.service.js';

/** It is global, so that `sessions` can inject `AssignmentGate` without importing this later folder. */
@Global()
@Module({
  imports: [CatalogueModule, SessionsModule, CoachModule, LeaderboardsModule],
  controllers: [
    AssignmentsController,
    ResultsController,
    PaceController,
    ClassGamesController,
    UnitsController,
    AnswersController,
    ReportsController,
    TimetableController,
  ],
  providers: [
    AssignmentsService,
    AssignmentChangesService,
    AllowancesService,
    ResultsService,
    ResultsStreams,
    MemberStreams,
    PaceService,
    Pauses,
    ClassGamesService,
    VotesService,
    Snapshots,
    Summaries,
    TimetableService,
    UnitsService,
    AnswersService,
    StudiesService,
    GradebookService,
    Attempts,
    ContestCloser,
    MarkWriter,
    { provide: AssignmentGate, useClass: AssignmentAdmissions },
  ],
  exports: [AssignmentGate, AssignmentChangesService, MarkWriter],
})
export class AssignmentsModule {}
