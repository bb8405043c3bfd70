import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { renamePlayer } from '../players/rename-player.js';
import { say } from '../domain/sentence.js';
import { Callers, type PlayerOrSite } from '../platform/access/callers.js';
import { hashSecret, newSignInCode } from '../platform/access/secrets.js';
import { Database } from '../platform/database/database.js';
import { decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound, Problem } from '../platform/problem.js';
import { newNickname } from '../players/nicknames.js';
import type { NicknameDto } from '../players/players.dto.js';
import { belongsToClass } from './belonging.js';
import { findClassesLeft, scopeNewCards } from './cards.js';
import { withClassLocked } from './locking.js';
import type { CardDto, EnrolmentListDto, MemberChangeDto, MemberDto, MemberListDto } from './members.dto.js';
import { replaceSignInCodes } from './members.store.js';
import {
  requireRegisterEntries,
  requireRegisterEntry,
  readRegisterPage,
  toRegisterRowDto,
  type RegisterEntry,
} from './register.js';
import { removeMembers, removeMembersRestorably } from './removal.js';
import { checkTeacher, requireClassAccess, requireTeacher, whereTeacher } from './roles.js';

export const toMemberDto = (caller: PlayerOrSite, entry: RegisterEntry): MemberDto => ({
  ...toRegisterRowDto(caller, entry),
  publicName: entry.player.name,
  belongs: belongsToClass(entry),
  madeByClass: entry.player.madeByClassId === entry.classId,
  cardOpensClass: entry.cardOpensClass,
  joinedAt: entry.joinedAt,
});

@Injectable()
export class MembersService {
  constructor(
    private readonly db: Database,
    private readonly callers: Callers,
  ) {}

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto): Promise<MemberListDto> {
    await requireTeacher(this.db, caller, classId);
    const { items, nextCursor } = await readRegisterPage(this.db, classId, query);
    return { items: items.map((entry) => toMemberDto(caller, entry)), nextCursor };
  }

  async change(caller: PlayerOrSite, classId: string, playerId: string, changes: MemberChangeDto): Promise<MemberDto> {
    await requireTeacher(this.db, caller, classId);
    const { acceptCard, ...data } = changes;
    const where = { classId, playerId };
    await this.db.member.updateMany({ where, data });
    if (acceptCard && (await this.db.member.count({ where }))) await this.db.cardLimit.deleteMany({ where });
    return toMemberDto(caller, await requireRegisterEntry(this.db, classId, playerId));
  }

  async remove(caller: PlayerOrSite, classId: string, playerId: string): Promise<void> {
    if (await this.db.class.count({ where: { id: classId, ...whereTeacher(caller) } }))
      return this.removeRestorably(classId, playerId);
    if (!(await this.endEnrolment(caller, classId, playerId))) await this.leaveClass(caller, classId, playerId);
  }

  /** Teachers of the class that made an account may end its other enrolments. Returns whether the caller had one to end. */
  private async endEnrolment(caller: PlayerOrSite, classId: string, playerId: string): Promise<boolean> {
    const where = { classId, playerId, enrolled: true, player: { madeBy: whereTeacher(caller) } };
    const isMember = (await this.db.member.count({ where })) > 0;
    if (!isMember && !(await this.db.removedMember.count({ where }))) return false;

    const makers = { teaches: { some: { class: { made: { some: { id: playerId } } } } } };
    if ((await findClassesLeft(this.db, makers)).has(classId)) {
      // If a teacher of the pupil's own class once taught this class and left it, its present teachers can undo the
      // removal.
      if (isMember) await this.removeRestorably(classId, playerId);
    } else {
      await this.removeForGood(classId, playerId);
    }
    return true;
  }

  /** A pupil may leave by themselves, unless they belong to the class. */
  private async leaveClass(caller: PlayerOrSite, classId: string, playerId: string): Promise<void> {
    const found = await requireClassAccess(this.db, caller, classId);
    if (
      playerId !== caller.id ||
      found.hasExternalRoster ||
      belongsToClass(await requireRegisterEntry(this.db, classId, playerId))
    )
      checkTeacher(caller, found);
    await this.removeForGood(classId, playerId);
  }

  /** The class's teachers cannot undo this, since it was not their choice. */
  private removeForGood(classId: string, playerId: string): Promise<void> {
    return withClassLocked(this.db, classId, [playerId], async (tx, locked) => {
      await removeMembers(tx, locked, { playerId });
      await tx.removedMember.deleteMany({ where: { classId, playerId } });
    });
  }

  private removeRestorably(classId: string, playerId: string): Promise<void> {
    return withClassLocked(this.db, classId, [playerId], async (tx, locked) => {
      if (!(await removeMembersRestorably(tx, locked, [playerId])).length) notFound('member');
    });
  }

  /**
   * Throws unless the caller teaches the class, and the class made this account. A removed pupil still counts, or
   * nobody could erase their account.
   */
  async checkMadeByClass(caller: PlayerOrSite, classId: string, playerId: string): Promise<void> {
    await requireTeacher(this.db, caller, classId);
    if (await this.db.player.count({ where: { id: playerId, madeByClassId: classId } })) return;
    const { enrolled } = await requireRegisterEntry(this.db, classId, playerId);
    throw new Problem('forbidden', say(enrolled ? 'class.made-elsewhere' : 'class.own-account'));
  }

  async listEnrolments(
    caller: PlayerOrSite,
    id: string,
    playerId: string,
    query: PageQueryDto,
  ): Promise<EnrolmentListDto> {
    await this.checkMadeByClass(caller, id, playerId);
    const enrolments = await this.db.member.findMany({
      where: { playerId, enrolled: true, classId: { not: id }, place: { gt: decodeCursor(query, isUUID) } },
      orderBy: { place: 'asc' },
      take: query.limit + 1,
      include: { class: true },
    });
    const elsewhere = { playerId, classId: { not: id } };
    const joined = await this.db.member.count({ where: { ...elsewhere, enrolled: false } });
    const removed = await this.db.removedMember.count({ where: elsewhere });
    const page = buildPage(
      enrolments,
      query,
      ({ place }) => place,
      ({ classId, class: { name }, joinedAt }) => ({ classId, className: name, joinedAt }),
    );
    return { ...page, unlistedClasses: joined + removed };
  }

  /** The old cards stop working, and whoever used them is signed out. */
  async replaceCards(caller: PlayerOrSite, classId: string, playerIds: string[]): Promise<CardDto[]> {
    await requireTeacher(this.db, caller, classId);
    const cards = await withClassLocked(this.db, classId, playerIds, async (tx) => {
      // Check again under the lock, or a teacher who is being removed could still get a working card.
      await requireTeacher(tx, caller, classId);
      const entries = await requireRegisterEntries(tx, classId, playerIds);
      if (!entries.every(belongsToClass)) throw new Problem('forbidden', say('class.own-account'));
      const cards = entries.map((entry) => ({ ...toRegisterRowDto(caller, entry), signInCode: newSignInCode() }));
      const codeHashes = cards.map(({ signInCode }) => hashSecret(signInCode));
      await replaceSignInCodes(tx, playerIds, codeHashes);
      await tx.token.deleteMany({ where: { playerId: { in: playerIds } } });
      await tx.invitation.deleteMany({ where: { inviterId: { in: playerIds } } });
      await scopeNewCards(tx, caller, classId, playerIds);
      return cards;
    });
    this.callers.forgetTokens(...playerIds);
    return cards;
  }

  async giveNickname(caller: PlayerOrSite, classId: string, playerId: string): Promise<NicknameDto> {
    await requireTeacher(this.db, caller, classId);
    return withClassLocked(this.db, classId, [playerId], async (tx) => {
      const { count } = await tx.member.updateMany({ where: { classId, playerId }, data: { nicknamed: true } });
      if (!count) notFound('member');
      return { name: (await renamePlayer(tx, playerId, newNickname())).name };
    });
  }
}
