import { checkTeaches, isIn, ownRows, teaches, type OwnClass } from '../classes/roles.js';
import type { Allowance, Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Transaction } from '../platform/database/database.js';
import { notFound } from '../platform/problem.js';

/** An assignment with the caller's own allowance, if they have one. */
export type OwnAssignment = Assignment & { class: OwnClass; allowances: Allowance[] };

export const ownParts = (
  caller: PlayerOrSite,
): { class: { include: ReturnType<typeof ownRows> }; allowances: { where: { playerId: string } } } => ({
  class: { include: ownRows(caller) },
  allowances: { where: { playerId: caller.id } },
});

export async function assignmentSeen(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await db.assignment.findUnique({ where: { id }, include: ownParts(caller) });
  return found && isIn(caller, found.class) ? found : notFound('assignment');
}

export async function assignmentTaught(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await assignmentSeen(db, caller, id);
  checkTeaches(caller, found.class);
  return found;
}

/** Whether the caller may see probabilities, solutions and marks. */
export const seesTheory = (caller: PlayerOrSite, assignment: OwnAssignment): boolean =>
  assignment.showTheory || teaches(caller, assignment.class);
