import { Injectable } from '@nestjs/common';
import { requireRegisterEntry } from '../classes/register.js';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { invalidField, Problem } from '../platform/problem.js';
import type { AllowanceDto, NewAllowanceDto } from './assignments.dto.js';
import { hasClosedHard } from './contests/contest-terms.js';
import { MarkWriter } from './lessons/mark-writer.js';
import { requireAssignmentTeacher } from './roles.js';
import { checkAttempts, checkTimes } from './settings.js';

/** Gives one pupil more time or more attempts at an assignment, or excuses them from it. */
@Injectable()
export class AllowancesService {
  constructor(
    private readonly db: Database,
    private readonly markWriter: MarkWriter,
  ) {}

  async set(caller: PlayerOrSite, id: string, playerId: string, asked: NewAllowanceDto): Promise<AllowanceDto> {
    const assignment = await requireAssignmentTeacher(this.db, caller, id);
    const { classId, opensAt, games, hardClose } = assignment;
    await requireRegisterEntry(this.db, classId, playerId);
    const { attempts = null, excused = false } = asked;
    const allowance = { closesAt: asked.closesAt ? new Date(asked.closesAt) : null, attempts, excused };
    if (hardClose && allowance.closesAt) throw invalidField('closesAt', say('contest.one-deadline'));
    const key = { assignmentId: id, playerId };
    // Only values that change are checked. The assignment may have changed since the allowance was given, and the
    // teacher must still be able to excuse the pupil.
    const old = await this.db.allowance.findUnique({ where: { assignmentId_playerId: key } });
    if (allowance.closesAt?.getTime() !== old?.closesAt?.getTime()) checkTimes(opensAt, allowance.closesAt);
    if (attempts !== old?.attempts) checkAttempts(games, attempts, 'attempts');
    if (hasClosedHard(assignment) && attempts !== null && attempts !== old?.attempts)
      throw new Problem('assignment-closed', say('contest.no-more-attempts'));
    await this.markWriter.writeAndQueueGrades(key, (tx) =>
      tx.allowance.upsert({
        where: { assignmentId_playerId: key },
        create: { ...key, ...allowance },
        update: allowance,
      }),
    );
    return allowance;
  }

  async clear(caller: PlayerOrSite, id: string, playerId: string): Promise<void> {
    const { classId } = await requireAssignmentTeacher(this.db, caller, id);
    await requireRegisterEntry(this.db, classId, playerId);
    const key = { assignmentId: id, playerId };
    await this.markWriter.deletePupilRows(key, (tx) => tx.allowance.deleteMany({ where: key }));
  }
}
