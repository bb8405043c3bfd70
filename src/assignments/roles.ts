import { checkTeaches, isIn, ownRows, teaches, type OwnClass } from '../classes/roles.js';
import type { Allowance, Assignment, Attempt } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Transaction } from '../platform/database/database.js';
import { notFound } from '../platform/problem.js';

/** An assignment with the caller's own allowance, if they have one. */
export type OwnAssignment = Assignment & { class: OwnClass; allowances: Allowance[] };

const ownParts = (
  caller: PlayerOrSite,
): { class: { include: ReturnType<typeof ownRows> }; allowances: { where: { playerId: string } } } => ({
  class: { include: ownRows(caller) },
  allowances: { where: { playerId: caller.id } },
});

/** To anyone outside its class, there is no such assignment. */
const ifIn = <Found extends OwnAssignment>(caller: PlayerOrSite, found: Found | null): Found =>
  found && isIn(caller, found.class) ? found : notFound('assignment');

export async function assignmentSeen(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  return ifIn(caller, await db.assignment.findUnique({ where: { id }, include: ownParts(caller) }));
}

export async function assignmentTaught(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await assignmentSeen(db, caller, id);
  checkTeaches(caller, found.class);
  return found;
}

/** Whether the caller may see probabilities, solutions and marks. */
export const seesTheory = (caller: PlayerOrSite, assignment: OwnAssignment): boolean =>
  assignment.showTheory || teaches(caller, assignment.class);

/** With the caller's attempts as well. */
export type ShownAssignment = OwnAssignment & { begun: Attempt[] };

export const shownTo = (
  caller: PlayerOrSite,
): ReturnType<typeof ownParts> & { begun: { where: { playerId: string }; orderBy: { sessionId: 'desc' } } } => ({
  ...ownParts(caller),
  begun: { where: { playerId: caller.id }, orderBy: { sessionId: 'desc' } },
});

export async function assignmentShown(db: Transaction, caller: PlayerOrSite, id: string): Promise<ShownAssignment> {
  return ifIn(caller, await db.assignment.findUnique({ where: { id }, include: shownTo(caller) }));
}
