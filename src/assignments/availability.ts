import { say } from '../domain/sentence.js';
import type { Allowance, Assignment } from '../generated/prisma/client.js';
import { Problem } from '../platform/problem.js';
import type { Stage } from './assignments.dto.js';
import type { OwnAssignment } from './own-assignments.store.js';

// When an assignment is open to one pupil, and how many attempts they have at it.

/** An assignment's stage for someone whose deadline is `closesAt`. */
export function findStage(
  { opensAt, closesAt, final }: Pick<Assignment, 'opensAt' | 'closesAt' | 'final'>,
  isArchived: boolean,
): Stage {
  const now = new Date();
  if (isArchived || final || (closesAt && now >= closesAt)) return 'closed';
  return opensAt && now < opensAt ? 'upcoming' : 'open';
}

/** An allowance can only give, so the larger limit holds. If the class has no limit, neither has the pupil. */
const chooseLarger = <Limit extends number | Date>(ofClass: Limit | null, allowed: Limit | null): Limit | null =>
  ofClass !== null && allowed !== null && allowed > ofClass ? allowed : ofClass;

/** When an assignment closes for one pupil. Under a hard close, that is the same for everyone. */
export const findDeadline = (
  { closesAt, hardClose }: Assignment,
  allowance?: Pick<Allowance, 'closesAt'>,
): Date | null => chooseLarger(closesAt, (!hardClose && allowance?.closesAt) || null);

/** How many attempts one pupil has. Null for no limit. */
export const findAttemptLimit = ({ attempts }: Assignment, allowance?: Pick<Allowance, 'attempts'>): number | null =>
  chooseLarger(attempts, allowance?.attempts ?? null);

/** The limits that hold for the caller, given any allowance. */
export function applyAllowance(
  assignment: OwnAssignment,
): Pick<Assignment, 'attempts' | 'closesAt'> & { stage: Stage } {
  const { opensAt, final, allowance } = assignment;
  const closesAt = findDeadline(assignment, allowance);
  const stage = findStage({ opensAt, closesAt, final }, assignment.class.archived);
  return { attempts: findAttemptLimit(assignment, allowance), closesAt, stage };
}

export function checkOpen(assignment: OwnAssignment): void {
  const { stage, closesAt } = applyAllowance(assignment);
  if (stage === 'open') return;
  if (assignment.class.archived) throw new Problem('assignment-closed', say('assignment.archived'));
  const time = (stage === 'upcoming' ? assignment.opensAt : closesAt)!.toISOString();
  throw new Problem('assignment-closed', say(`assignment.${stage}`, { time }));
}
