import type { Transaction } from '../platform/database/database.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { getRowId } from '../platform/http/lists.dto.js';
import { deleteAssignments } from './deletion.store.js';
import { transferAccounts } from './members.store.js';
import { removeMembers } from './removal.js';

export async function deleteClasses(tx: Transaction, ids: string[]): Promise<void> {
  // Lock the accounts and the classes, so that no enrolment or other deletion can change which class takes over each
  // account.
  const accounts = await tx.player.findMany({ where: { madeByClassId: { in: ids } }, select: { id: true } });
  await lockRows(tx, 'players', accounts.map(getRowId), 'change');
  await lockRows(tx, 'classes', ids, 'exclusive');
  await transferAccounts(tx, ids);
  await deleteAssignments(tx, { classId: { in: ids } });
  const onSites = await tx.class.findMany({ where: { id: { in: ids }, siteId: { not: null } } });
  for (const locked of onSites) await removeMembers(tx, locked, {});
  await tx.class.deleteMany({ where: { id: { in: ids } } });
}

/**
 * Deletes the classes whose only teacher is being erased. They are locked first, or erasing two co-teachers at once
 * could leave a class with none.
 */
export async function deleteSoleTeacherClasses(tx: Transaction, playerId: string): Promise<void> {
  await lockRows(tx, 'players', [playerId], 'change');
  const taught = (await tx.teacher.findMany({ where: { playerId } })).map(({ classId }) => classId);
  if (!taught.length) return;
  await lockRows(tx, 'classes', taught, 'change');
  const alone = await tx.class.findMany({
    where: { hasExternalRoster: false, teachers: { some: { playerId }, every: { playerId } } },
  });
  await deleteClasses(tx, alone.map(getRowId));
}
