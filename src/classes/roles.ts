import { say } from '../domain/sentence.js';
import type { Class, Member, Prisma } from '../generated/prisma/client.js';
import { DEFAULT_CURRENCY } from '../messages/formats.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { whereClosedToCard } from '../platform/access/card-scope.js';
import type { Transaction } from '../platform/database/database.js';
import { notFound, Problem } from '../platform/problem.js';
import type { ClassRole } from '../sessions/class-role.js';

// Who may see a class, and who may run it. A site's key counts as a teacher of all its classes.

/** A class with the caller's own rows in it, if they have any. */
export type OwnClass = Class & Roles & { members: Member[]; site: { currency: string } | null };

/** A class's site, and the caller's own rows among its members and teachers. Each list has one row or none. */
export interface Roles {
  siteId: string | null;
  members: unknown[];
  teachers: unknown[];
}

type Own = { where: { playerId: string } };
type OwnMembership = { where: Prisma.MemberWhereInput };

export const includeOwnRoles = ({
  id,
}: PlayerOrSite): { members: OwnMembership; teachers: Own; site: { select: { currency: true } } } => ({
  members: { where: { playerId: id, class: { NOT: whereClosedToCard(id) } } },
  teachers: { where: { playerId: id } },
  site: { select: { currency: true } },
});

/** A class with no currency of its own has its site's. */
export const resolveCurrency = (ofClass: string | null, ofSite: string | null | undefined): string =>
  ofClass ?? ofSite ?? DEFAULT_CURRENCY;

export const getClassCurrency = ({ currency, site }: Pick<OwnClass, 'currency' | 'site'>): string =>
  resolveCurrency(currency, site?.currency);

export const whereTeacher = ({ kind, id }: PlayerOrSite): Prisma.ClassWhereInput =>
  kind === 'site' ? { siteId: id } : { teachers: { some: { playerId: id } } };

export const isTeacher = ({ kind, id }: PlayerOrSite, { siteId, teachers }: Roles): boolean =>
  kind === 'site' ? siteId === id : teachers.length > 0;

export const isInClass = (caller: PlayerOrSite, found: Roles): boolean =>
  isTeacher(caller, found) || found.members.length > 0;

export const seesNamesInClass = (caller: PlayerOrSite, found: Roles & { shareNames: boolean }): boolean =>
  found.shareNames || isTeacher(caller, found);

export function checkTeacher(caller: PlayerOrSite, found: Roles): void {
  if (!isTeacher(caller, found)) throw new Problem('forbidden', say('class.teacher-only'));
}

/** Undefined if no class matches, or the caller is not in it. */
export async function findClassRole(
  db: Transaction,
  caller: PlayerOrSite,
  where: Prisma.ClassWhereInput,
): Promise<ClassRole | undefined> {
  const found = await db.class.findFirst({ where, include: includeOwnRoles(caller) });
  if (!found || !isInClass(caller, found)) return undefined;
  return isTeacher(caller, found) ? 'teacher' : 'pupil';
}

export async function requireClassAccess(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnClass> {
  const found = await db.class.findUnique({ where: { id }, include: includeOwnRoles(caller) });
  return found && isInClass(caller, found) ? found : notFound('class');
}

export async function requireTeacher(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnClass> {
  const found = await requireClassAccess(db, caller, id);
  checkTeacher(caller, found);
  return found;
}
