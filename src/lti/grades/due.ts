import { storeRelatedRows } from '../../commits/commit.store.js';
import type { MarkKey } from '../../commits/related-rows.js';
import type { Transaction } from '../../platform/database/database.js';

/** Queues marks for their learning platform. A mark that has not changed is sent only if `resend` is true. */
export function queueGradesForSending(tx: Transaction, marks: MarkKey[], { resend = false } = {}): Promise<void> {
  return storeRelatedRows(tx, resend ? { resentMarks: marks } : { changedMarks: marks });
}
