import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/problem.js';
import type { ClassRole } from '../sessions/class-role.js';
import type { MatchGate } from '../sessions/match-gate.js';
import { findClassRole, requireTeacher } from './roles.js';

export function checkMayStartGames({ archived }: { archived: boolean }): void {
  if (archived) throw new Problem('class-archived', say('match.class-archived'));
}

/** Who may start a match in a class, play in it and follow it. */
@Injectable()
export class MatchAdmissions implements MatchGate {
  constructor(private readonly db: Database) {}

  async admit(caller: PlayerOrSite, classId: string, playerIds: string[]): Promise<string[]> {
    checkMayStartGames(await requireTeacher(this.db, caller, classId));
    const members = await this.db.member.findMany({ where: { classId, playerId: { in: playerIds } } });
    return members.map(({ playerId }) => playerId);
  }

  findRole(caller: PlayerOrSite, id: string): Promise<ClassRole | undefined> {
    return findClassRole(this.db, caller, { id });
  }
}
