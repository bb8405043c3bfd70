import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { ClassDto } from '../classes/classes.dto.js';
import { ClassesService } from '../classes/classes.service.js';
import { findTeacherIds, listPlayerIds, MOST_CLASSES } from '../classes/enrolment.js';
import { setNamesInClass } from '../classes/members.store.js';
import { removeMembersRestorably } from '../classes/removal.js';
import { findOrCreateSitePlayers, placePeople, type PlayerOfEntry } from '../classes/roster.js';
import { say, type Sentence } from '../domain/sentence.js';
import type { Class } from '../generated/prisma/client.js';
import type { SiteCaller } from '../platform/access/callers.js';
import { RateLimits } from '../platform/access/rate-limits.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, retryOnSqlState } from '../platform/database/errors.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { findTextFault } from '../platform/http/fields/text.js';
import { enforceLimit, invalidField, notFound, refuseFields } from '../platform/problem.js';
import { LONGEST_EXTERNAL_ID } from '../players/players.dto.js';
import type { RosterEntryDto, SiteRosterDto } from './site-classes.dto.js';

const ROLES = { teachers: 'teacher', members: 'pupil' } as const;
type List = keyof typeof ROLES;

/** A person on a roster, with where they stand in the request. */
interface Entry extends RosterEntryDto {
  role: (typeof ROLES)[List];
  list: List;
  index: number;
}

type KnownEntry = Entry & PlayerOfEntry;

const nameEntry = ({ list, index }: Entry): Sentence => say('field.entry', { number: index + 1, list });

function refuseEntries<Each extends Entry>(entries: Each[], findFault: (entry: Each) => Sentence | undefined): void {
  refuseFields(
    entries.flatMap((entry) => {
      const message = findFault(entry);
      return message ? { field: `${entry.list}.${entry.index}.externalId`, message } : [];
    }),
  );
}

/** Refuses a person who is listed twice, since the two entries may give different names or roles. */
function parseEntries(roster: SiteRosterDto): Entry[] {
  const entries = (['teachers', 'members'] as const).flatMap((list) =>
    (roster[list] ?? []).map(({ externalId, name }, index) => ({ externalId, name, role: ROLES[list], list, index })),
  );
  const firstEntries = new Map(entries.toReversed().map((entry) => [entry.externalId, entry]));
  refuseEntries(entries, (entry) => {
    const first = firstEntries.get(entry.externalId)!;
    if (first === entry) return undefined;
    if (first.list !== entry.list) return say('field.teaches-class', { field: nameEntry(entry) });
    return say('field.listed-twice', { field: nameEntry(entry), number: first.index + 1 });
  });
  return entries;
}

/** Classes whose rosters a site keeps, under its own ids for them. */
@Injectable()
export class SiteClassesService {
  constructor(
    private readonly db: Database,
    private readonly classes: ClassesService,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async read(site: SiteCaller, externalId: string): Promise<ClassDto> {
    if (findTextFault(externalId, 'externalId', LONGEST_EXTERNAL_ID)) notFound('class');
    const found = await this.db.class.findFirst({ where: { siteId: site.id, externalId }, select: { id: true } });
    return this.classes.read(site, (found ?? notFound('class')).id);
  }

  async sync(site: SiteCaller, externalId: string, roster: SiteRosterDto): Promise<ClassDto> {
    const fault = findTextFault(externalId, 'externalId', LONGEST_EXTERNAL_ID);
    if (fault) throw invalidField('externalId', fault);
    const entries = parseEntries(roster);
    await this.chargeForNewPlayers(site.id, entries);
    // If a player or the class is deleted meanwhile, the next try makes a new one.
    const classId = await retryOnSqlState([DEADLOCK, FOREIGN_KEY_VIOLATION], () =>
      this.db.$transaction(async (tx) => {
        const people = await findOrCreateSitePlayers(tx, this.clock, site.id, entries);
        await lockRows(tx, 'players', listPlayerIds(people), 'change');
        const locked = await this.saveAndLockClass(tx, site.id, externalId, roster.name);
        await this.matchRoster(tx, locked, roster, people);
        return locked.id;
      }),
    );
    return this.classes.read(site, classId);
  }

  /** Each new player counts against the site's rate, as the request that signed them in would have. */
  private async chargeForNewPlayers(siteId: string, entries: Entry[]): Promise<void> {
    const externalId = { in: entries.map((entry) => entry.externalId) };
    const newCount = entries.length - (await this.db.player.count({ where: { siteId, externalId } }));
    if (newCount) await this.rateLimits.spend('site', siteId, newCount);
  }

  /** Prisma sends this as one INSERT ... ON CONFLICT, so racing requests get the same class, and take turns with it. */
  private async saveAndLockClass(tx: Transaction, siteId: string, externalId: string, name: string): Promise<Class> {
    const id = uuid();
    const saved = await tx.class.upsert({
      where: { siteId_externalId: { siteId, externalId } },
      create: { id, siteId, externalId, name, hasExternalRoster: true, createdAt: new Date() },
      update: { name },
    });
    if (saved.id === id)
      enforceLimit(MOST_CLASSES.site, await tx.class.count({ where: { siteId } }), 'limit.classes-taught');
    return saved;
  }

  private async matchRoster(
    tx: Transaction,
    locked: Class,
    roster: SiteRosterDto,
    people: KnownEntry[],
  ): Promise<void> {
    const classId = locked.id;
    const teacherIds = await findTeacherIds(tx, classId);
    const memberIds = new Set(
      listPlayerIds(await tx.member.findMany({ where: { classId }, select: { playerId: true } })),
    );
    // A list that is left out changes nothing, so nobody can be moved out of it.
    refuseEntries(people, (person) => {
      const field = nameEntry(person);
      if (!roster.teachers && teacherIds.has(person.playerId)) return say('field.teaches-class', { field });
      return !roster.members && memberIds.has(person.playerId) ? say('field.is-pupil', { field }) : undefined;
    });

    // Those who leave go first, so that a full class can exchange pupils.
    const listedIds = new Set(listPlayerIds(people));
    const listMissing = (ids: Set<string>): string[] => [...ids].filter((id) => !listedIds.has(id));
    if (roster.members) await removeMembersRestorably(tx, locked, listMissing(memberIds));
    if (roster.teachers) await tx.teacher.deleteMany({ where: { classId, playerId: { in: listMissing(teacherIds) } } });
    await placePeople(tx, locked, people);

    const teachers = people.filter(({ role }) => role === 'teacher');
    await setNamesInClass(tx, 'teachers', classId, teachers);
    const pupils = people.filter(({ role }) => role === 'pupil');
    await this.limitClassesPerPlayer(
      tx,
      listPlayerIds(teachers).filter((id) => !teacherIds.has(id)),
      listPlayerIds(pupils).filter((id) => !memberIds.has(id)),
    );
  }

  private async limitClassesPerPlayer(tx: Transaction, newTeacherIds: string[], newPupilIds: string[]): Promise<void> {
    const findMost = (rows: { _count: number }[]): number => Math.max(0, ...rows.map(({ _count }) => _count));
    const taught = await tx.teacher.groupBy({
      by: 'playerId',
      where: { playerId: { in: newTeacherIds } },
      _count: true,
    });
    enforceLimit(MOST_CLASSES.player, findMost(taught), 'limit.classes-of-teacher');
    const joined = await tx.member.groupBy({ by: 'playerId', where: { playerId: { in: newPupilIds } }, _count: true });
    enforceLimit(MOST_CLASSES.player, findMost(joined), 'limit.classes-enrolled');
  }
}
