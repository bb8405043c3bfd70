import { Injectable } from '@nestjs/common';
import type { LtiPlatform } from '../../generated/prisma/client.js';
import { Clock } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/problem.js';
import { readerOf, type Reader } from '../../platform/reader.js';
import { PlayersService, SITE_TOKEN_LIFE_MS } from '../../players/players.service.js';
import { Courses } from '../courses/courses.js';
import { placeInClass, playersFor, type Known } from '../courses/people-in-class.js';
import { Rosters } from '../courses/rosters.js';
import type { LinkLaunch } from './claims.js';
import { DeepLinks } from './deep-links.js';
import type { GuestGameDto, LaunchedDto, NewLaunchDto } from './launch.dto.js';
import { Logins } from './logins.js';

const NOWHERE = { deepLinking: null, classId: null, assignmentId: null, practice: null, notice: null };

/** Turns a platform's word for who someone is into a token, and a place in a class. */
@Injectable()
export class Launches {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly logins: Logins,
    private readonly players: PlayersService,
    private readonly courses: Courses,
    private readonly rosters: Rosters,
    private readonly deepLinks: DeepLinks,
  ) {}

  async finish({ state, idToken, binding }: NewLaunchDto, reader: Reader): Promise<LaunchedDto> {
    const { platform, launch } = await this.logins.finish(state, idToken, binding);
    const [person = notFound('player')] = await playersFor(this.db, this.clock, platform.siteId, [launch.person]);
    const { playerId: id, nickname: name, role } = person;
    const place =
      'link' in launch
        ? await this.enter(platform, launch.deploymentId, launch.link, person, readerOf(launch.locale, reader.locale))
        : { deepLinking: await this.deepLinks.begin(id, launch.deploymentId, launch.deepLinking) };
    const token = await this.players.issueToken(id, new Date(Date.now() + SITE_TOKEN_LIFE_MS));
    return { id, name, token, role, locale: launch.locale ?? null, ...NOWHERE, ...place };
  }

  private async enter(
    platform: LtiPlatform,
    deploymentId: string,
    link: LinkLaunch,
    person: Known,
    reader: Reader,
  ): Promise<Partial<LaunchedDto>> {
    const { classId } = await this.courses.courseFor(platform, deploymentId, link, reader);
    const { id, unchanged = null } = await this.courses.assignmentFor(platform, classId, link, reader);
    await placeInClass(this.db, classId, [person]);
    if (person.role === 'pupil') return { classId, assignmentId: id };
    if (person.role === 'teacher') {
      // The teacher does not wait for it: the results fill as it is read.
      void this.rosters.read(classId, person.playerId);
      return { classId, assignmentId: id, notice: unchanged };
    }
    const select = { game: true, preset: true, rules: true };
    return { practice: (await this.db.assignment.findUniqueOrThrow({ where: { id }, select })) as GuestGameDto };
  }
}
