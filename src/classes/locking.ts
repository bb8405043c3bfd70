import type { Class } from '../generated/prisma/client.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, retrying } from '../platform/database/errors.js';
import { notFound } from '../platform/problem.js';

/** Changes who is in a class, one request at a time. Players are locked before the class, as erasure takes them. */
export const withClassLocked = <T>(
  db: Database,
  id: string,
  playerIds: string[],
  work: (tx: Transaction, locked: Class) => Promise<T>,
): Promise<T> =>
  retrying([DEADLOCK, FOREIGN_KEY_VIOLATION], () =>
    db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM players WHERE id = ANY (${playerIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
      await tx.$executeRaw`SELECT FROM classes WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
      return work(tx, (await tx.class.findUnique({ where: { id } })) ?? notFound('class'));
    }),
  );
