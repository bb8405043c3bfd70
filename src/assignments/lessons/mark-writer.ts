import { Injectable } from '@nestjs/common';
import { storeRelatedRows } from '../../commits/commit.store.js';
import type { MarkKey } from '../../commits/related-rows.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import { changeOwnFingerprint } from '../streams/fingerprints.store.js';

/** Any write that may change a mark must go through here, or a site or a learning platform would keep the old one. */
@Injectable()
export class MarkWriter {
  constructor(private readonly db: Database) {}

  /** Runs `write`, and queues the marks for their site's feed and their learning platform in the same transaction. */
  writeAndQueueGrades<T>({ assignmentId, playerId }: MarkKey, write: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      const written = await write(tx);
      await storeRelatedRows(tx, { changedMarks: [{ assignmentId, playerId }] });
      return written;
    });
  }

  /**
   * Runs a write that deletes rows of one pupil. A row that came and went between two reads would leave their
   * fingerprint as it was, although their page has seen that row, so this changes the fingerprint too.
   */
  async deletePupilRows(key: Required<MarkKey>, deleteRows: (tx: Transaction) => Promise<unknown>): Promise<void> {
    await this.writeAndQueueGrades(key, deleteRows);
    await changeOwnFingerprint(this.db, key.assignmentId, key.playerId);
  }
}
