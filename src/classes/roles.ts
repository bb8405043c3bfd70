import { say } from '../domain/sentence.js';
import type { Class, Prisma } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { notFound, Problem } from '../platform/problem.js';

// Who may see a class, and who may run it. A site's key counts as the teacher of all its classes.

/** A class with the caller's own membership, if they have one. */
export type OwnClass = Class & { members: { name: string }[] };

export const ownMembership = ({ id }: PlayerOrSite): { members: { where: { playerId: string } } } => ({
  members: { where: { playerId: id } },
});

export const taughtBy = ({ kind, id }: PlayerOrSite): Prisma.ClassWhereInput =>
  kind === 'site' ? { siteId: id } : { teacherId: id };

export const teaches = ({ kind, id }: PlayerOrSite, { siteId, teacherId }: Class): boolean =>
  id === (kind === 'site' ? siteId : teacherId);

export const isIn = (caller: PlayerOrSite, found: OwnClass): boolean =>
  teaches(caller, found) || found.members.length > 0;

export function checkTeaches(caller: PlayerOrSite, found: Class): void {
  if (!teaches(caller, found)) throw new Problem('forbidden', say('class.teacher-only'));
}

export async function classSeen(db: Database, caller: PlayerOrSite, id: string): Promise<OwnClass> {
  const found = await db.class.findUnique({ where: { id }, include: ownMembership(caller) });
  return found && isIn(caller, found) ? found : notFound('class');
}

export async function classTaught(db: Database, caller: PlayerOrSite, id: string): Promise<OwnClass> {
  const found = await classSeen(db, caller, id);
  checkTeaches(caller, found);
  return found;
}
