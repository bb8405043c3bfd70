import { Injectable } from '@nestjs/common';
import { loadSetup } from '../catalogue/catalogue.js';
import { MOST_ATTEMPTS } from '../domain/limits.js';
import { say } from '../domain/sentence.js';
import type { PlayerCaller, PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { enforceLimit, Problem } from '../platform/problem.js';
import type { Admission, AssignmentGate } from '../sessions/assignment-gate.js';
import type { ClassRole } from '../sessions/class-role.js';
import { requireAssignmentAccess } from './roles.js';
import { AttemptTicket } from './attempts.js';
import { checkOpen, applyAllowance } from './availability.js';
import { hasClosedHard, deriveSharedSeed } from './contests/contest-terms.js';
import { getQuestions } from './lessons/questions.js';
import { findOwnAssignment } from './own-assignments.store.js';
import { checkPace, refusePaused } from './pace/pace.js';
import { Pauses } from './pace/pauses.js';

/** Who may play an assignment's games, watch them, and take advice in them. */
@Injectable()
export class AssignmentAdmissions implements AssignmentGate {
  constructor(
    private readonly db: Database,
    private readonly pauses: Pauses,
  ) {}

  /**
   * Checks that the caller may start a game, and picks their next attempt. If two requests pick the same one, a unique
   * key refuses the second commit.
   */
  async admit(caller: PlayerCaller, assignmentId: string): Promise<Admission> {
    const assignment = await requireAssignmentAccess(this.db, caller, assignmentId);
    const { revision, advice, ranked, sameDice, hardClose, realDice } = assignment;
    const setup = await loadSetup(this.db, caller.siteId, { ...assignment, rules: assignment.rules as object });
    const game = { assignmentId, setup, realDice, unranked: !ranked || sameDice };
    // A teacher's game is a preview, which uses no attempt.
    if (assignment.role === 'teacher') return { ...game, practice: true };
    checkOpen(assignment);
    checkPace(assignment, 'games');
    const { attempts } = applyAllowance(assignment);

    const beforeIds = getQuestions(assignment).flatMap(({ id, when }) => (when === 'before' ? id : []));
    const where = { assignmentId, playerId: caller.id, questionId: { in: beforeIds } };
    if (beforeIds.length && (await this.db.answer.count({ where })) < beforeIds.length)
      throw new Problem('questions-first', say('assignment.questions-first'));
    const taken = assignment.attemptNumbers;
    if (attempts && taken.length >= attempts)
      throw new Problem('no-attempts-left', say('assignment.no-attempts', { attempts }));
    enforceLimit(MOST_ATTEMPTS, taken.length + 1, 'limit.attempts');
    let number = 1;
    while (taken.includes(number)) number++;
    const ticket = new AttemptTicket(caller.id, revision, attempts && number);
    return {
      ...game,
      practice: advice,
      ticket,
      hardClose,
      sharedSeed: sameDice ? deriveSharedSeed(assignment, number) : undefined,
    };
  }

  async checkTime(id: string): Promise<void> {
    const found = await this.db.assignment.findUnique({ where: { id }, select: { hardClose: true, closesAt: true } });
    if (found && hasClosedHard(found)) throw new Problem('assignment-closed', say('contest.over'));
  }

  async checkNotPaused(caller: PlayerCaller, id: string): Promise<void> {
    // A teacher plays on, in a preview or with the class.
    if ((await this.pauses.isPaused(id)) && (await this.findRole(caller, id)) !== 'teacher') refusePaused();
  }

  async findRole(caller: PlayerOrSite, id: string): Promise<ClassRole | undefined> {
    return (await findOwnAssignment(this.db, caller, id))?.role;
  }

  async findCurrency(id: string): Promise<string | undefined> {
    const found = await this.db.class.findFirst({
      where: { assignments: { some: { id } } },
      select: { currency: true },
    });
    return found?.currency ?? undefined;
  }

  /** A teacher's preview has no attempt row, so advice is always allowed in it. */
  async forbidsAdvice(assignmentId: string, sessionId: string): Promise<boolean> {
    return (await this.db.attempt.count({ where: { sessionId, assignmentId, assignment: { advice: false } } })) > 0;
  }
}
