import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { decodeHTMLStrict } from 'entities';
import { withClassLocked } from '../../classes/locking.js';
import { removeMembers } from '../../classes/removal.js';
import { requireTeacher } from '../../classes/roles.js';
import { MOST_MEMBERS } from '../../domain/limits.js';
import type { LtiPlatform } from '../../generated/prisma/client.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Clock } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import { log } from '../../platform/logger.js';
import { isSuccess, NoResponseError } from '../../platform/outbox/send.js';
import { Problem } from '../../platform/problem.js';
import type { RosterDto } from '../grades/grades.dto.js';
import { SCOPE } from '../names.js';
import { readName, readRole, type Person } from '../people.js';
import { PlatformCalls } from '../platform-calls.js';
import { readFields, parseJsonFields, readText, readUrl, type Fields } from '../reading.js';
import { placeInClass, findOrCreatePlayers } from './people-in-class.js';

const MEDIA_TYPE = 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json';
const MOST_PAGES = 1000;
/** A roster also lists teachers, parents and those who have left. */
const MOST_PEOPLE = 5 * MOST_MEMBERS;
const DEADLINE_MS = 120_000;
const PEOPLE_AT_ONCE = 200;

/** Fills a class from its course's roster, so that those who have not started show too. */
@Injectable()
export class Rosters implements OnModuleDestroy {
  private readonly reading = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Database,
    private readonly calls: PlatformCalls,
    private readonly clock: Clock,
  ) {}

  /** It never fails: the course keeps what went wrong. `askerId` stays a teacher even if the roster leaves them out. */
  read(classId: string, askerId: string): Promise<void> {
    const reading =
      this.reading.get(classId) ??
      this.syncClass(classId, askerId)
        .catch((err: unknown) => log.warn({ err }, 'Could not read a roster'))
        .finally(() => this.reading.delete(classId));
    this.reading.set(classId, reading);
    return reading;
  }

  /** Reads the roster for a teacher who asks, and reports how it went. */
  async readNow(caller: PlayerOrSite, classId: string): Promise<RosterDto> {
    await requireTeacher(this.db, caller, classId);
    await this.read(classId, caller.id);
    const course = await this.db.ltiCourse.findUnique({ where: { classId } });
    return {
      offered: Boolean(course?.rosterUrl),
      readAt: course?.rosterReadAt ?? null,
      error: course?.rosterError ?? null,
    };
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.reading.values());
  }

  private async syncClass(classId: string, askerId: string): Promise<void> {
    const course = await this.db.ltiCourse.findUnique({ where: { classId }, include: { platform: true } });
    if (!course?.rosterUrl) return;
    const began = new Date();
    const listed = [askerId];
    let data: { rosterError: string | null; rosterReadAt?: Date } = { rosterError: null, rosterReadAt: began };
    try {
      for await (const people of this.readPages(course.platform, course.rosterUrl)) {
        const known = await findOrCreatePlayers(this.db, this.clock, course.platform.siteId, people);
        // Moodle launches a non-editing teacher as an instructor but lists them as a learner, so only a launch demotes.
        const teachers = new Set(
          (await this.db.teacher.findMany({ where: { classId } })).map(({ playerId }) => playerId),
        );
        await placeInClass(
          this.db,
          classId,
          known.filter(({ playerId }) => !teachers.has(playerId)),
        );
        const playerIds = known.map(({ playerId }) => playerId);
        await this.db.teacher.updateMany({
          where: { classId, playerId: { in: playerIds }, onRoster: false },
          data: { onRoster: true },
        });
        listed.push(...playerIds);
      }
      // Only a roster that was read whole can say who has left.
      const gone = { classId, playerId: { notIn: listed }, player: { externalId: { not: null } } };
      await withClassLocked(this.db, classId, [], (tx, locked) =>
        removeMembers(tx, locked, { ...gone, joinedAt: { lt: began } }),
      );
      // Some rosters leave out a teacher, such as one who has the role for a whole category of courses.
      await this.db.teacher.deleteMany({ where: { ...gone, onRoster: true } });
    } catch (error) {
      if (!(error instanceof NoResponseError || error instanceof Problem)) throw error;
      data = { rosterError: error instanceof Problem ? error.code : error.message };
    }
    await this.db.ltiCourse.updateMany({ where: { classId }, data });
  }

  /** The active teachers and pupils. Nobody else is stored. */
  private async *readPages(platform: LtiPlatform, first: string): AsyncGenerator<Person[]> {
    const signal = AbortSignal.any([this.stopping.signal, AbortSignal.timeout(DEADLINE_MS)]);
    let [pages, count] = [0, 0];
    for (let url: string | undefined = first; url;) {
      const { status, headers, text } = await this.calls.call(
        platform,
        SCOPE.roster,
        { url, headers: { accept: MEDIA_TYPE } },
        signal,
      );
      if (!isSuccess(status)) throw new NoResponseError(`status-${status}`);
      const { members } = parseJsonFields(text);
      if (!Array.isArray(members)) throw new NoResponseError('not-a-roster');
      if (++pages > MOST_PAGES || (count += members.length) > MOST_PEOPLE) throw new NoResponseError('too-large');
      const people = members.flatMap(readPerson);
      for (let from = 0; from < people.length; from += PEOPLE_AT_ONCE) yield people.slice(from, from + PEOPLE_AT_ONCE);
      url = findNextPageUrl(String(headers.link), url);
    }
  }
}

function readPerson(member: unknown): Person[] {
  const fields = readFields(member);
  const [sub, role] = [readText(fields.user_id), readRole(fields.roles)];
  const isActive = (readText(fields.status) ?? 'active').toLowerCase() === 'active';
  return sub && isActive && (role === 'teacher' || role === 'pupil')
    ? [{ sub, role, name: readName(unescapeNames(fields)) }]
    : [];
}

/** Moodle escapes the names in its roster as HTML, though not those in a launch. */
const unescapeNames = ({ name, given_name, family_name }: Fields): Fields =>
  Object.fromEntries(
    Object.entries({ name, given_name, family_name }).map(([part, text]) => [
      part,
      typeof text === 'string' ? decodeHTMLStrict(text) : text,
    ]),
  );

function findNextPageUrl(links: string, from: string): string | undefined {
  const next = /<([^<>]*)>[^<]*?;\s*rel\s*=\s*"?(?:[\w ]* )?next\b/i.exec(links)?.[1];
  if (next === undefined) return undefined;
  const url = URL.canParse(next, from) && readUrl(new URL(next, from).href);
  if (!url) throw new NoResponseError('not-a-roster');
  return url;
}
