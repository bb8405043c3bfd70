import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { Class } from '../generated/prisma/client.js';
import { externalIdFor, type PlayerOrSite } from '../platform/access/callers.js';
import { RateLimits } from '../platform/access/rate-limits.js';
import { hashOf, newSignInCode } from '../platform/access/secrets.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { faultInName, faultInText, tidyName, type FaultFinder } from '../platform/http/fields.js';
import { pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { invalidField, notFound, Problem, refuseFields } from '../platform/problem.js';
import { LONGEST_EXTERNAL_ID, type SignInCodeDto } from '../players/players.dto.js';
import { newPlayer, PlayersService } from '../players/players.service.js';
import type { EnrolledDto, MemberDto, MemberListDto, NewMembersDto } from './classes.dto.js';
import { enrol } from './enrolment.js';
import { readRegister, type RegisterEntry } from './register.js';
import { checkTeaches, classSeen, classTaught } from './roles.js';

interface Added {
  playerId: string;
  signInCode: string | null;
}

const isMadeByClass = ({ classId, player }: RegisterEntry): boolean => player.madeByClassId === classId;

const memberView = (caller: PlayerOrSite, entry: RegisterEntry): MemberDto => ({
  playerId: entry.playerId,
  name: entry.name,
  ...externalIdFor(caller, entry.player),
  madeByClass: isMadeByClass(entry),
  joinedAt: entry.joinedAt,
});

function checkEach(list: string, entries: string[], faultIn: FaultFinder<string>): void {
  refuseFields(
    entries.flatMap((entry, index) => {
      const message = faultIn(entry, say('field.entry', { number: index + 1, list }));
      return message ? { field: `${list}.${index}`, message } : [];
    }),
  );
}

function checkMadeByClass(entry: RegisterEntry): void {
  if (!isMadeByClass(entry)) throw new Problem('forbidden', say('class.own-account'));
}

@Injectable()
export class MembersService {
  constructor(
    private readonly db: Database,
    private readonly players: PlayersService,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async add(caller: PlayerOrSite, classId: string, { names, externalIds }: NewMembersDto): Promise<EnrolledDto> {
    const found = await classTaught(this.db, caller, classId);
    if (!names === !externalIds) throw invalidField('names', say('class.names-or-ids'));
    const added = await (names ? this.makePupils(caller, found, names) : this.enrolOwn(caller, classId, externalIds!));
    const register = new Map((await readRegister(this.db, { classId })).map((entry) => [entry.playerId, entry]));
    return {
      items: added.map(({ playerId, signInCode }) => ({
        ...memberView(caller, register.get(playerId) ?? notFound('member')),
        signInCode,
      })),
    };
  }

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto): Promise<MemberListDto> {
    await classTaught(this.db, caller, classId);
    const register = await readRegister(this.db, { classId }, query);
    return pageOf(
      register,
      query,
      ({ place }) => place,
      (entry) => memberView(caller, entry),
    );
  }

  async rename(caller: PlayerOrSite, classId: string, playerId: string, name?: string): Promise<MemberDto> {
    await classTaught(this.db, caller, classId);
    await this.db.member.updateMany({ where: { classId, playerId }, data: { name } });
    return memberView(caller, await this.entry(classId, playerId));
  }

  /** A pupil may leave by themselves, unless the class made their account. */
  async remove(caller: PlayerOrSite, classId: string, playerId: string): Promise<void> {
    const found = await classSeen(this.db, caller, classId);
    if (playerId !== caller.id || isMadeByClass(await this.entry(classId, playerId))) checkTeaches(caller, found);
    if (!(await this.db.member.deleteMany({ where: { classId, playerId } })).count) notFound('member');
  }

  /** It holds for a pupil who has been removed too, or their account could never be erased. */
  async checkMayErase(caller: PlayerOrSite, classId: string, playerId: string): Promise<void> {
    await classTaught(this.db, caller, classId);
    if (!(await this.db.player.count({ where: { id: playerId, madeByClassId: classId } })))
      checkMadeByClass(await this.entry(classId, playerId));
  }

  async renewSignInCode(caller: PlayerOrSite, classId: string, playerId: string): Promise<SignInCodeDto> {
    await classTaught(this.db, caller, classId);
    checkMadeByClass(await this.entry(classId, playerId));
    const signInCode = newSignInCode();
    await this.db.player.update({ where: { id: playerId }, data: { signInCodeHash: hashOf(signInCode) } });
    await this.players.revoke(playerId);
    return { signInCode };
  }

  private async makePupils(caller: PlayerOrSite, { id, siteId }: Class, typed: string[]): Promise<Added[]> {
    const names = typed.map((name) => (typeof name === 'string' ? tidyName(name) : name));
    checkEach('names', names, faultInName);
    await this.rateLimits.spend('pupils', caller.id, names.length);
    const made = names.map((name) => ({ name, player: newPlayer(this.clock), signInCode: newSignInCode() }));
    await enrol(
      this.db,
      id,
      made.map(({ name, player }) => ({ playerId: player.id, name })),
      made.map(({ player, signInCode }) => ({
        ...player,
        siteId,
        madeByClassId: id,
        signInCodeHash: hashOf(signInCode),
      })),
    );
    return made.map(({ player, signInCode }) => ({ playerId: player.id, signInCode }));
  }

  /** Not for teachers, since any player can become one and could then gather a site's names. */
  private async enrolOwn({ kind, siteId }: PlayerOrSite, classId: string, externalIds: string[]): Promise<Added[]> {
    if (kind !== 'site') throw new Problem('forbidden', say('class.site-enrols'));
    checkEach('externalIds', externalIds, (id, field) => faultInText(id, field, LONGEST_EXTERNAL_ID));
    const players = await this.db.player.findMany({ where: { siteId, externalId: { in: externalIds } } });
    const known = new Map(players.map(({ externalId, id, name }) => [externalId, { playerId: id, name }]));
    checkEach('externalIds', externalIds, (id, field) =>
      known.has(id) ? undefined : say('field.no-player', { field }),
    );
    const pupils = externalIds.map((id) => known.get(id)!);
    await enrol(this.db, classId, pupils);
    return pupils.map(({ playerId }) => ({ playerId, signInCode: null }));
  }

  private async entry(classId: string, playerId: string): Promise<RegisterEntry> {
    return (await readRegister(this.db, { classId, playerId }))[0] ?? notFound('member');
  }
}
