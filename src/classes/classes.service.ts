import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { say } from '../domain/sentence.js';
import type { Prisma } from '../generated/prisma/client.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { newJoinCode } from '../platform/access/secrets.js';
import { Database } from '../platform/database/database.js';
import { DEADLOCK, retrying, UNIQUE_VIOLATION } from '../platform/database/errors.js';
import { idOf, newestFirst, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { invalidField, keepWithin, notFound } from '../platform/problem.js';
import { PlayersService } from '../players/players.service.js';
import type { ClassDto, ClassListDto, JoinClassDto, NewClassDto } from './classes.dto.js';
import { enrol } from './enrolment.js';
import { classSeen, classTaught, ownMembership, taughtBy, teaches, type OwnClass } from './roles.js';

const MOST_CLASSES = { player: 200, site: 100_000 };

function classView(caller: PlayerOrSite, found: OwnClass): ClassDto {
  const { id, name, joinCode, members, createdAt } = found;
  const teacher = teaches(caller, found);
  return {
    id,
    name,
    joinCode: teacher ? joinCode : null,
    role: teacher ? 'teacher' : 'member',
    nameInClass: members[0]?.name ?? null,
    createdAt,
  };
}

@Injectable()
export class ClassesService {
  constructor(
    private readonly db: Database,
    private readonly players: PlayersService,
  ) {}

  async create(caller: PlayerOrSite, { name, teacherExternalId }: NewClassDto): Promise<ClassDto> {
    const teacherId = await this.teacherMeant(caller, teacherExternalId);
    const taught = await this.db.class.count({ where: taughtBy(caller) });
    keepWithin(MOST_CLASSES[caller.kind], taught + 1, 'limit.classes-taught');
    const data = { id: uuid(), siteId: caller.siteId, teacherId, name, createdAt: new Date() };
    const made = await retrying([UNIQUE_VIOLATION], () =>
      this.db.class.create({ data: { ...data, joinCode: newJoinCode() } }),
    );
    return classView(caller, { ...made, members: [] });
  }

  async list(caller: PlayerOrSite, query: PageQueryDto): Promise<ClassListDto> {
    const joined = await this.db.member.findMany({ where: { playerId: caller.id }, select: { classId: true } });
    const own = { OR: [taughtBy(caller), { id: { in: joined.map(({ classId }) => classId) } }] };
    const classes = await this.db.class.findMany({ ...newestFirst(own, query), include: ownMembership(caller) });
    return pageOf(classes, query, idOf, (found) => classView(caller, found));
  }

  async read(caller: PlayerOrSite, id: string): Promise<ClassDto> {
    return classView(caller, await classSeen(this.db, caller, id));
  }

  async change(caller: PlayerOrSite, id: string, data: Prisma.ClassUpdateInput): Promise<ClassDto> {
    await classTaught(this.db, caller, id);
    return classView(caller, await this.db.class.update({ where: { id }, data, include: ownMembership(caller) }));
  }

  rotateCode(caller: PlayerOrSite, id: string): Promise<ClassDto> {
    return retrying([UNIQUE_VIOLATION], () => this.change(caller, id, { joinCode: newJoinCode() }));
  }

  async delete(caller: PlayerOrSite, id: string): Promise<void> {
    await classTaught(this.db, caller, id);
    await retrying([DEADLOCK], () => this.db.class.deleteMany({ where: { id } }));
  }

  async checkCode({ siteId }: PlayerCaller, joinCode: string): Promise<void> {
    if (!(await this.db.class.count({ where: { joinCode, siteId } }))) notFound('join-code');
  }

  /** Joining again changes nothing, and nor does a teacher who tries their own code. */
  async join(caller: PlayerCaller, { code, name }: JoinClassDto): Promise<ClassDto> {
    const where = { joinCode: code, siteId: caller.siteId };
    const found = (await this.db.class.findUnique({ where, include: ownMembership(caller) })) ?? notFound('join-code');
    if (teaches(caller, found) || found.members.length) return classView(caller, found);

    const joined = await this.db.member.count({ where: { playerId: caller.id } });
    keepWithin(MOST_CLASSES.player, joined + 1, 'limit.classes-joined');
    const pupil = { playerId: caller.id, name: name ?? (await this.players.read(caller)).name };
    await enrol(this.db, found.id, [pupil]);
    return this.read(caller, found.id);
  }

  private async teacherMeant(caller: PlayerOrSite, externalId: string | undefined): Promise<string | null> {
    if (externalId === undefined) return caller.kind === 'player' ? caller.id : null;
    if (caller.kind !== 'site') throw invalidField('teacherExternalId', say('class.site-names-teacher'));
    const teacher = await this.db.player.findUnique({
      where: { siteId_externalId: { siteId: caller.id, externalId } },
    });
    if (!teacher) throw invalidField('teacherExternalId', say('field.no-player', { field: 'teacherExternalId' }));
    return teacher.id;
  }
}
