import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { v7 as uuid } from 'uuid';
import { say } from '../domain/sentence.js';
import type { Player, Teacher } from '../generated/prisma/client.js';
import { pickExternalId, type PlayerCaller, type PlayerOrSite } from '../platform/access/callers.js';
import { hashSecret, newSignInCode } from '../platform/access/secrets.js';
import { DAY_MS } from '../platform/time.js';
import { Database } from '../platform/database/database.js';
import { decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { enforceLimit, notFound, Problem } from '../platform/problem.js';
import { MOST_CLASSES, MOST_TEACHERS } from './enrolment.js';
import { withClassLocked } from './locking.js';
import { transferAccounts } from './members.store.js';
import { removeMembers } from './removal.js';
import { requireTeacher } from './roles.js';
import type { AcceptanceDto, InvitationDto, TeacherDto, TeacherListDto } from './teachers.dto.js';

export const INVITATION_LIFE_MS = 7 * DAY_MS;
/** If a teacher makes more invitations than this, the oldest stops working. */
const MOST_INVITATIONS = 100;

const toTeacherDto = (caller: PlayerOrSite, { playerId, name, player }: Teacher & { player: Player }): TeacherDto => ({
  playerId,
  name: name ?? player.name,
  ...pickExternalId(caller, player),
});

@Injectable()
export class TeachersService {
  constructor(private readonly db: Database) {}

  invite(caller: PlayerOrSite | { kind: 'admin' }, classId: string): Promise<InvitationDto> {
    const [code, expiresAt] = [newSignInCode(), new Date(Date.now() + INVITATION_LIFE_MS)];
    const inviterId = caller.kind === 'player' ? caller.id : null;
    return withClassLocked(this.db, classId, [], async (tx) => {
      if (caller.kind !== 'admin') await requireTeacher(tx, caller, classId);
      const orderBy = { expiresAt: 'desc' } as const;
      const spare = await tx.invitation.findMany({ where: { classId }, orderBy, skip: MOST_INVITATIONS - 1 });
      await tx.invitation.deleteMany({ where: { codeHash: { in: spare.map(({ codeHash }) => codeHash) } } });
      await tx.invitation.create({ data: { codeHash: hashSecret(code), classId, inviterId, expiresAt } });
      return { code, expiresAt };
    });
  }

  /** Returns the class's id. A teacher who tries their own class's invitation does not use it up. */
  async accept({ id: playerId, siteId }: PlayerCaller, { code, name }: AcceptanceDto): Promise<string> {
    const where = { codeHash: hashSecret(code), expiresAt: { gt: new Date() }, class: { siteId } };
    const { classId } = (await this.db.invitation.findUnique({ where })) ?? notFound('invitation');
    await withClassLocked(this.db, classId, [playerId], async (tx, locked) => {
      if (!(await tx.invitation.count({ where }))) notFound('invitation');
      if (await tx.teacher.count({ where: { classId, playerId } })) return;
      await tx.invitation.deleteMany({ where });
      await tx.teacher.create({ data: { classId, playerId, name, place: uuid() } });
      enforceLimit(MOST_TEACHERS, await tx.teacher.count({ where: { classId } }), 'limit.teachers');
      enforceLimit(MOST_CLASSES.player, await tx.teacher.count({ where: { playerId } }), 'limit.classes-taught');
      await removeMembers(tx, locked, { playerId });
      await tx.cardLimit.deleteMany({ where: { classId, playerId } });
      // A pupil who becomes a teacher stops belonging to the class, so its other teachers can no longer erase the
      // account.
      await transferAccounts(tx, [classId], playerId);
    });
    return classId;
  }

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto): Promise<TeacherListDto> {
    await requireTeacher(this.db, caller, classId);
    const teachers = await this.db.teacher.findMany({
      where: { classId, place: { gt: decodeCursor(query, isUUID) } },
      orderBy: { place: 'asc' },
      take: query.limit + 1,
      include: { player: true },
    });
    return buildPage(
      teachers,
      query,
      ({ place }) => place,
      (teacher) => toTeacherDto(caller, teacher),
    );
  }

  async rename(caller: PlayerOrSite, classId: string, playerId: string, name?: string): Promise<TeacherDto> {
    await requireTeacher(this.db, caller, classId);
    const where = { classId, playerId };
    await this.db.teacher.updateMany({ where, data: { name } });
    const teacher = await this.db.teacher.findFirst({ where, include: { player: true } });
    return toTeacherDto(caller, teacher ?? notFound('teacher'));
  }

  /** Their unused invitations go with them, by a foreign key. */
  remove(caller: PlayerOrSite, classId: string, playerId: string): Promise<void> {
    return withClassLocked(this.db, classId, [], async (tx, { siteId }) => {
      await requireTeacher(tx, caller, classId);
      if (!(await tx.teacher.deleteMany({ where: { classId, playerId } })).count) notFound('teacher');
      if (!siteId && !(await tx.teacher.count({ where: { classId } })))
        throw new Problem('last-teacher', say('class.last-teacher'));
    });
  }
}
