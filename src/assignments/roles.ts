import { checkTeaches, isIn, ownMembership, type OwnClass } from '../classes/roles.js';
import type { Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { notFound } from '../platform/problem.js';

export type OwnAssignment = Assignment & { class: OwnClass };

export async function assignmentSeen(db: Database, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await db.assignment.findUnique({
    where: { id },
    include: { class: { include: ownMembership(caller) } },
  });
  return found && isIn(caller, found.class) ? found : notFound('assignment');
}

export async function assignmentTaught(db: Database, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await assignmentSeen(db, caller, id);
  checkTeaches(caller, found.class);
  return found;
}
