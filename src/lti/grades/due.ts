import { storeRelatedRows } from '../../commits/commit.store.js';
import type { MarkKey } from '../../commits/related-rows.js';
import type { Transaction } from '../../platform/database/database.js';

/** Queues marks for their learning platform. One that turns out not to have changed is sent only if `again` is given. */
export function queueGradesForSending(tx: Transaction, marks: MarkKey[], again?: 'again'): Promise<void> {
  return storeRelatedRows(tx, again ? { resentMarks: marks } : { changedMarks: marks });
}
