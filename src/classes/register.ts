import { isUUID } from 'class-validator';
import type { Member, Prisma } from '../generated/prisma/client.js';
import type { Database } from '../platform/database/database.js';
import { keyAfter, type PageQueryDto } from '../platform/http/lists.dto.js';

export type RegisterEntry = Member & { player: { externalId: string | null; madeByClassId: string | null } };

/** Members in the order in which they were added: one page of them, or all. */
export const readRegister = (
  db: Database,
  where: Prisma.MemberWhereInput,
  page?: PageQueryDto,
): Promise<RegisterEntry[]> =>
  db.member.findMany({
    where: { ...where, place: { gt: page && keyAfter(page, isUUID) } },
    orderBy: { place: 'asc' },
    take: page && page.limit + 1,
    include: { player: { select: { externalId: true, madeByClassId: true } } },
  });
