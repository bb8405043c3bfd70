import type { Class } from '../generated/prisma/client.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, retryOnSqlState } from '../platform/database/errors.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { notFound } from '../platform/problem.js';

/**
 * Runs a change to a class's people, one request at a time. It locks players before the class, in the same order as
 * erasure, to avoid deadlocks.
 */
export const withClassLocked = <T>(
  db: Database,
  id: string,
  playerIds: string[],
  work: (tx: Transaction, locked: Class) => Promise<T>,
): Promise<T> =>
  retryOnSqlState([DEADLOCK, FOREIGN_KEY_VIOLATION], () =>
    db.$transaction(async (tx) => {
      await lockRows(tx, 'players', playerIds, 'change');
      await lockRows(tx, 'classes', [id], 'change');
      return work(tx, (await tx.class.findUnique({ where: { id } })) ?? notFound('class'));
    }),
  );
