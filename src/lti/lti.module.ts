import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { PlayersModule } from '../players/players.module.js';
import { Courses } from './courses/courses.js';
import { Links } from './courses/links.js';
import { PresentLinks } from './courses/present-links.js';
import { Rosters } from './courses/rosters.js';
import { GradeSender } from './grades/grade-sender.js';
import { GradesController } from './grades/grades.controller.js';
import { GradesService } from './grades/grades.service.js';
import { Keys } from './keys.js';
import { DeepLinks } from './launch/deep-links.js';
import { LaunchController } from './launch/launch.controller.js';
import { Launches } from './launch/launches.js';
import { Logins } from './launch/logins.js';
import { PlatformCalls } from './platform-calls.js';
import { DynamicRegistration } from './registration/dynamic-registration.js';
import { PlatformsController } from './registration/platforms.controller.js';
import { Platforms } from './registration/platforms.js';

@Module({
  imports: [CatalogueModule, PlayersModule],
  controllers: [PlatformsController, LaunchController, GradesController],
  providers: [
    Keys,
    PlatformCalls,
    Platforms,
    DynamicRegistration,
    Logins,
    Launches,
    DeepLinks,
    Courses,
    Links,
    PresentLinks,
    Rosters,
    GradeSender,
    GradesService,
  ],
  exports: [Keys, Platforms, DynamicRegistration, Logins],
})
export class LtiModule {}
