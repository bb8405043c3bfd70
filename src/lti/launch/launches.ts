import { Injectable } from '@nestjs/common';
import type { LtiPlatform } from '../../generated/prisma/client.js';
import { suggestCurrency } from '../../messages/currencies.js';
import { Clock } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/problem.js';
import { isLocale, chooseReader, type Reader } from '../../platform/reader.js';
import { PlayersService, SITE_TOKEN_LIFE_MS } from '../../players/players.service.js';
import { Courses } from '../courses/courses.js';
import { Links } from '../courses/links.js';
import { placeInClass, findOrCreatePlayers, type KnownPerson } from '../courses/people-in-class.js';
import { Rosters } from '../courses/rosters.js';
import type { DialogLaunch, LinkLaunch } from './claims.js';
import { DeepLinks } from './deep-links.js';
import type { GuestGameDto, LaunchedDto, NewLaunchDto } from './launch.dto.js';
import { Logins } from './logins.js';

const NOWHERE = { deepLinking: null, classId: null, assignmentId: null, practice: null, notice: null };

/** Someone who has come from a platform. */
interface Arrival {
  platform: LtiPlatform;
  deploymentId: string;
  person: KnownPerson;
  reader: Reader;
  /** The currency of the region in their locale. */
  suggestedCurrency: string;
}

/** Turns a verified launch into a player, their place in the course's class, and a token. */
@Injectable()
export class Launches {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly logins: Logins,
    private readonly players: PlayersService,
    private readonly courses: Courses,
    private readonly links: Links,
    private readonly rosters: Rosters,
    private readonly deepLinks: DeepLinks,
  ) {}

  async finish({ state, idToken, binding, deviceLocale }: NewLaunchDto, reader: Reader): Promise<LaunchedDto> {
    const { platform, launch } = await this.logins.finish(state, idToken, binding);
    const [person = notFound('player')] = await findOrCreatePlayers(this.db, this.clock, platform.siteId, [
      launch.person,
    ]);
    const { playerId: id, nickname: name, role } = person;
    const locales = [launch.locale, deviceLocale, reader.locale].flatMap((tag) => (tag && isLocale(tag) ? tag : []));
    const arrival = {
      platform,
      deploymentId: launch.deploymentId,
      person,
      reader: chooseReader(launch.locale, reader.locale),
      suggestedCurrency: suggestCurrency(locales),
    };
    const place = await ('link' in launch ? this.openLink(arrival, launch.link) : this.openDialog(arrival, launch));
    const token = await this.players.issueToken(id, new Date(Date.now() + SITE_TOKEN_LIFE_MS));
    return { id, name, token, role, locale: launch.locale ?? null, ...NOWHERE, ...place };
  }

  private async openDialog(arrival: Arrival, launch: DialogLaunch): Promise<Partial<LaunchedDto>> {
    const { platform, deploymentId, person, reader, suggestedCurrency } = arrival;
    const course = launch.course && (await this.courses.findOrCreate(platform, deploymentId, launch.course, reader));
    const visit = { playerId: person.playerId, deploymentId, classId: course?.classId, suggestedCurrency };
    return { deepLinking: await this.deepLinks.begin(visit, launch, reader) };
  }

  private async openLink(arrival: Arrival, link: LinkLaunch): Promise<Partial<LaunchedDto>> {
    const { platform, deploymentId, person, reader } = arrival;
    const { classId } = await this.courses.findOrCreate(platform, deploymentId, link.course, reader);
    const { assignmentId: id, notice = null } = await this.links.open({
      siteId: platform.siteId,
      classId,
      link,
      reader,
    });
    await placeInClass(this.db, classId, [person]);
    if (person.role === 'pupil') return { classId, assignmentId: id };
    if (person.role === 'teacher') {
      await this.courses.setDefaultCurrency(classId, arrival.suggestedCurrency);
      // The teacher does not wait for it: the results fill as it is read.
      void this.rosters.read(classId, person.playerId);
      return { classId, assignmentId: id, notice };
    }
    const select = { game: true, preset: true, rules: true };
    return { practice: (await this.db.assignment.findUniqueOrThrow({ where: { id }, select })) as GuestGameDto };
  }
}
