import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { say } from '../domain/sentence.js';
import type { Prisma } from '../generated/prisma/client.js';
import type { Caller, PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { whereClosedToCard, CLOSED_TO_CARD } from '../platform/access/card-scope.js';
import { newJoinCode } from '../platform/access/secrets.js';
import { Database } from '../platform/database/database.js';
import { retryOnSqlState, UNIQUE_VIOLATION } from '../platform/database/errors.js';
import { getRowId, buildNewestFirstQuery, buildPage } from '../platform/http/lists.dto.js';
import { invalidField, enforceLimit, notFound, Problem } from '../platform/problem.js';
import { readOwnProfile } from '../players/profile.js';
import type { CheckCodeDto, ClassDto, ClassListDto, ClassQueryDto, JoinClassDto, NewClassDto } from './classes.dto.js';
import { deleteClasses } from './deletion.js';
import { runDeletion } from './deletion.store.js';
import { checkNameIsFree, checkTakesMembers, enrol, MOST_CLASSES } from './enrolment.js';
import { withClassLocked } from './locking.js';
import {
  requireTeacher,
  getClassCurrency,
  isInClass,
  includeOwnRoles,
  whereTeacher,
  isTeacher,
  type OwnClass,
} from './roles.js';

/** `made` holds the caller, if the class made their account. */
type ClassForView = OwnClass & { made: object[] };

const includeForView = (
  caller: PlayerOrSite,
): ReturnType<typeof includeOwnRoles> & { made: { where: { id: string } } } => ({
  ...includeOwnRoles(caller),
  made: { where: { id: caller.id } },
});

function toClassDto(caller: PlayerOrSite, found: ClassForView): ClassDto {
  const { id, name, joinCode, archived, lockNames, shareNames, createdAt } = found;
  const [member] = found.members;
  const teacher = isTeacher(caller, found);
  return {
    id,
    externalId: teacher ? found.externalId : null,
    name,
    joinCode: teacher ? joinCode : null,
    role: teacher ? 'teacher' : 'member',
    nameInClass: member?.name ?? null,
    belongs: member !== undefined && (member.enrolled || found.made.length > 0),
    archived,
    lockNames,
    shareNames,
    currency: getClassCurrency(found),
    createdAt,
  };
}

@Injectable()
export class ClassesService {
  constructor(private readonly db: Database) {}

  async create(caller: PlayerOrSite, { teacherExternalId, ...asked }: NewClassDto): Promise<ClassDto> {
    await this.requireMayTeach(caller);
    const playerId = await this.resolveTeacher(caller, teacherExternalId);
    const taught = await this.db.class.count({ where: whereTeacher(caller) });
    enforceLimit(MOST_CLASSES[caller.kind], taught + 1, 'limit.classes-taught');
    const teachers = { create: playerId ? [{ playerId, place: uuid() }] : [] };
    const data = { ...asked, id: uuid(), siteId: caller.siteId, teachers, createdAt: new Date() };
    const made = await retryOnSqlState([UNIQUE_VIOLATION], () =>
      this.db.class.create({ data: { ...data, joinCode: newJoinCode() }, include: includeForView(caller) }),
    );
    return toClassDto(caller, made);
  }

  async list(caller: PlayerOrSite, query: ClassQueryDto): Promise<ClassListDto> {
    const where = { ...(await this.whereOwnClass(caller)), archived: query.archived };
    const classes = await this.db.class.findMany({
      ...buildNewestFirstQuery(where, query),
      include: includeForView(caller),
    });
    return buildPage(classes, query, getRowId, (found) => toClassDto(caller, found));
  }

  async read(caller: PlayerOrSite, id: string): Promise<ClassDto> {
    const found = await this.db.class.findUnique({ where: { id }, include: includeForView(caller) });
    return found && isInClass(caller, found) ? toClassDto(caller, found) : notFound('class');
  }

  async change(caller: PlayerOrSite, id: string, data: Prisma.ClassUpdateInput): Promise<ClassDto> {
    const { hasExternalRoster, externalId } = await requireTeacher(this.db, caller, id);
    if (hasExternalRoster && data.joinCode)
      throw new Problem('forbidden', say(externalId ? 'class.site-keeps-roster' : 'class.platform-enrols'));
    return toClassDto(caller, await this.db.class.update({ where: { id }, data, include: includeForView(caller) }));
  }

  rotateCode(caller: PlayerOrSite, id: string): Promise<ClassDto> {
    return retryOnSqlState([UNIQUE_VIOLATION], () => this.change(caller, id, { joinCode: newJoinCode() }));
  }

  async delete(caller: PlayerOrSite, id: string): Promise<void> {
    await requireTeacher(this.db, caller, id);
    await runDeletion(this.db, (tx) => deleteClasses(tx, [id]));
  }

  /** A caller with no token can use only the join code of a class on the public site. */
  async checkCode(caller: Caller, { code: joinCode, name, refuseSimilar }: CheckCodeDto): Promise<void> {
    const siteId = caller.kind === 'player' ? caller.siteId : null;
    const found = (await this.db.class.findUnique({ where: { joinCode, siteId } })) ?? notFound('join-code');
    checkTakesMembers(found);
    if (name)
      await checkNameIsFree(this.db, found.id, name, caller.kind === 'player' ? caller.id : undefined, refuseSimilar);
  }

  /** Joining again changes nothing, and nor does a teacher who tries their own code. */
  async join(caller: PlayerCaller, { code, name }: JoinClassDto): Promise<ClassDto> {
    const where = { joinCode: code, siteId: caller.siteId };
    const found = (await this.db.class.findUnique({ where, include: includeForView(caller) })) ?? notFound('join-code');
    if (isInClass(caller, found)) return toClassDto(caller, found);

    const joined = await this.db.member.count({ where: { playerId: caller.id } });
    enforceLimit(MOST_CLASSES.player, joined + 1, 'limit.classes-joined');
    // If the site chooses its players' names, a player cannot choose their name in class either.
    const isNamed =
      caller.siteId && (await this.db.site.count({ where: { id: caller.siteId, playersMayRename: false } }));
    const pupil = { playerId: caller.id, name: (!isNamed && name) || (await readOwnProfile(this.db, caller)).name };
    await withClassLocked(this.db, found.id, [caller.id], async (tx, locked) => {
      if (locked.joinCode !== code) notFound('join-code');
      await enrol(tx, locked, [pupil]);
      if (await tx.cardLimit.count({ where: { classId: found.id, playerId: caller.id, ...CLOSED_TO_CARD } }))
        throw new Problem('forbidden', say('class.card-from-elsewhere'));
    });
    return this.read(caller, found.id);
  }

  /**
   * A filter for the caller's classes. It lists their ids, because no index would serve a filter for "teaches or has
   * joined".
   */
  private async whereOwnClass(caller: PlayerOrSite): Promise<Prisma.ClassWhereInput> {
    if (caller.kind === 'site') return whereTeacher(caller);
    const own = { where: { playerId: caller.id }, select: { classId: true } };
    const places = [...(await this.db.member.findMany(own)), ...(await this.db.teacher.findMany(own))];
    return {
      AND: { id: { in: places.map(({ classId }) => classId) } },
      NOT: caller.hasLimitedCard ? whereClosedToCard(caller.id) : undefined,
    };
  }

  private async requireMayTeach({ kind, siteId }: PlayerOrSite): Promise<void> {
    if (kind === 'player' && siteId && !(await this.db.site.count({ where: { id: siteId, playersMayTeach: true } })))
      throw new Problem('forbidden', say('class.site-makes-classes'));
  }

  private async resolveTeacher(caller: PlayerOrSite, externalId: string | undefined): Promise<string | null> {
    if (externalId === undefined) return caller.kind === 'player' ? caller.id : null;
    if (caller.kind !== 'site') throw invalidField('teacherExternalId', say('class.site-names-teacher'));
    const teacher = await this.db.player.findUnique({
      where: { siteId_externalId: { siteId: caller.id, externalId } },
    });
    if (!teacher) throw invalidField('teacherExternalId', say('field.no-player', { field: 'teacherExternalId' }));
    return teacher.id;
  }
}
