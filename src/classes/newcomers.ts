import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { Class } from '../generated/prisma/client.js';
import type { Caller, PlayerOrSite } from '../platform/access/callers.js';
import { RateLimits } from '../platform/access/rate-limits.js';
import { hashSecret, newSignInCode } from '../platform/access/secrets.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { findNameFault, findTextFault, normaliseName } from '../platform/http/fields/text.js';
import { invalidField, enforceLimit, notFound, Problem } from '../platform/problem.js';
import { LONGEST_EXTERNAL_ID } from '../players/players.dto.js';
import { newPlayer, PlayersService } from '../players/players.service.js';
import { belongsToClass } from './belonging.js';
import { carryClosures } from './cards.js';
import { checkEntries } from './check-entries.js';
import type { EnterClassDto, EnteredDto } from './classes.dto.js';
import { checkNameIsFree, checkTakesMembers, enrol, findTeacherIds, MOST_CLASSES } from './enrolment.js';
import { withClassLocked } from './locking.js';
import type { EnrolledDto, NewMembersDto, NewPupilDto } from './members.dto.js';
import { toMemberDto } from './members.service.js';
import { requireRegisterEntries } from './register.js';
import { requireTeacher, whereTeacher } from './roles.js';

interface Added {
  id: string;
  signInCode?: string;
}

/** The class must be locked, so that nobody accepts an invitation meanwhile. */
async function refuseTeachers(tx: Transaction, classId: string, list: string, playerIds: string[]): Promise<void> {
  const teacherIds = await findTeacherIds(tx, classId);
  checkEntries(list, playerIds, (id, field) =>
    teacherIds.has(id) ? say('field.teaches-class', { field }) : undefined,
  );
}

function parsePupilNames(typed: string[]): NewPupilDto[] {
  const names = typed.map((name) => (typeof name === 'string' ? normaliseName(name) : name));
  checkEntries('names', names, findNameFault);
  return names.map((name) => ({ name }));
}

/** The ways into a class that make an account, or that a teacher chooses. Each adds all of its pupils or none. */
@Injectable()
export class Newcomers {
  constructor(
    private readonly db: Database,
    private readonly players: PlayersService,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async add(caller: PlayerOrSite, classId: string, asked: NewMembersDto): Promise<EnrolledDto> {
    await requireTeacher(this.db, caller, classId);
    const { names, pupils, playerIds, externalIds } = asked;
    if ([names, pupils, playerIds, externalIds].filter(Boolean).length !== 1)
      throw invalidField('names', say(pupils || playerIds ? 'class.one-list' : 'class.names-or-ids'));
    const added = await (playerIds
      ? this.moveUp(caller, classId, playerIds)
      : externalIds
        ? this.enrolSitePlayers(caller, classId, externalIds)
        : this.addList(caller, classId, pupils ?? parsePupilNames(names!)));
    const ids = added.map(({ id }) => id);
    const items = (await requireRegisterEntries(this.db, classId, ids)).map((entry, index) => ({
      ...toMemberDto(caller, entry),
      signInCode: added[index]!.signInCode ?? null,
    }));
    return { items };
  }

  /** A pupil puts themselves on the list. One who is there already must use their card, so that they stay one row. */
  async enter(caller: Caller, { code, name }: EnterClassDto): Promise<EnteredDto> {
    this.players.checkSignUp(caller);
    const found = await this.db.class.findUnique({ where: { joinCode: code, siteId: null } });
    const classId = (found ?? notFound('join-code')).id;
    const [pupil] = await withClassLocked(this.db, classId, [], async (tx, locked) => {
      if (locked.joinCode !== code) notFound('join-code');
      checkTakesMembers(locked);
      await checkNameIsFree(tx, classId, name);
      return this.makePupils(tx, locked, [{ name }]);
    });
    return { ...pupil!, token: await this.players.issueToken(pupil!.id), classId };
  }

  private async addList(caller: PlayerOrSite, classId: string, pupils: NewPupilDto[]): Promise<Added[]> {
    await this.rateLimits.spend('pupils', caller.id, pupils.length);
    return withClassLocked(this.db, classId, [], (tx, locked) => this.makePupils(tx, locked, pupils));
  }

  private async makePupils(
    tx: Transaction,
    locked: Class,
    pupils: NewPupilDto[],
  ): Promise<{ id: string; name: string; signInCode: string }[]> {
    const made = pupils.map((pupil) => ({ pupil, player: newPlayer(this.clock), signInCode: newSignInCode() }));
    const account = { siteId: locked.siteId, madeByClassId: locked.id };
    await tx.player.createMany({
      data: made.map(({ player, signInCode }) => ({ ...player, ...account, signInCodeHash: hashSecret(signInCode) })),
    });
    await enrol(
      tx,
      locked,
      made.map(({ pupil, player }) => ({ ...pupil, playerId: player.id })),
    );
    return made.map(({ player: { id, name }, signInCode }) => ({ id, name, signInCode }));
  }

  private moveUp(caller: PlayerOrSite, classId: string, playerIds: string[]): Promise<Added[]> {
    const playerId = { in: playerIds };
    const include = { player: { select: { madeByClassId: true } } };
    return withClassLocked(this.db, classId, playerIds, async (tx, locked) => {
      const taught = await tx.member.findMany({
        where: { playerId, class: whereTeacher(caller) },
        orderBy: { place: 'asc' },
        include,
      });
      const removed = await tx.removedMember.findMany({ where: { classId, playerId }, include });
      const known = [...removed, ...taught];
      // The latest class has the name that the pupil goes by now.
      const latest = new Map(known.filter(belongsToClass).map((member) => [member.playerId, member]));
      if (latest.size < playerIds.length) throw new Problem('forbidden', say('class.not-yours-to-enrol'));
      await refuseTeachers(tx, classId, 'playerIds', playerIds);
      const pupils = playerIds.map((id) => {
        const from = latest.get(id)!;
        return { playerId: id, name: from.name, reference: from.reference };
      });
      await carryClosures(tx, classId, [...latest.values()]);
      await enrol(tx, locked, pupils);
      await tx.member.updateMany({ where: { classId, playerId }, data: { enrolled: true } });
      const joined = await tx.member.groupBy({ by: 'playerId', where: { playerId }, _count: true });
      enforceLimit(MOST_CLASSES.player, Math.max(...joined.map(({ _count }) => _count)), 'limit.classes-enrolled');
      return playerIds.map((id) => ({ id }));
    });
  }

  /** Only a site's key may do this. A teacher could otherwise use it to gather the names of all the site's players. */
  private async enrolSitePlayers(
    { kind, siteId }: PlayerOrSite,
    classId: string,
    externalIds: string[],
  ): Promise<Added[]> {
    if (kind !== 'site') throw new Problem('forbidden', say('class.site-enrols'));
    checkEntries('externalIds', externalIds, (id, field) => findTextFault(id, field, LONGEST_EXTERNAL_ID));
    const players = await this.db.player.findMany({ where: { siteId, externalId: { in: externalIds } } });
    const known = new Map(players.map(({ externalId, id, name }) => [externalId, { playerId: id, name }]));
    checkEntries('externalIds', externalIds, (id, field) =>
      known.has(id) ? undefined : say('field.no-player', { field }),
    );
    const pupils = externalIds.map((id) => known.get(id)!);
    const ids = pupils.map(({ playerId }) => playerId);
    await withClassLocked(this.db, classId, ids, async (tx, locked) => {
      await refuseTeachers(tx, classId, 'externalIds', ids);
      await enrol(tx, locked, pupils);
    });
    return ids.map((id) => ({ id }));
  }
}
