import { Injectable } from '@nestjs/common';
import { recordFeedItems } from '../changes/feed-items.js';
import type { MarkKey } from '../commits/related-rows.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { DEADLOCK, retryOnSqlState } from '../platform/database/errors.js';
import { getRowId } from '../platform/http/lists.dto.js';
import { BATCH_SIZE, Batches, processEach } from '../platform/jobs/batches.js';
import { Job } from '../platform/jobs/job.js';
import { lockSite } from '../sites/sites.store.js';
import { findChangedMarks } from './changed-marks.js';
import { numberFeedItems } from './feed.store.js';
import { listSitesWithChecks, storeReportedMarks } from './marks.store.js';

const WEBHOOK_PAUSE_MS = 1000;
const UNREAD_PAUSE_MS = 20_000;
const CHECKS_AT_ONCE = 200;

/**
 * Adds `mark.changed` to sites' feeds. Whatever may change a mark leaves a row in `mark_checks` as it commits. Here the
 * marks are worked out and compared with what the feed last said, and the checks are deleted in the same transaction.
 */
@Injectable()
export class MarkFeed {
  constructor(
    private readonly db: Database,
    private readonly batches: Batches,
  ) {}

  @Job({ pauseMs: WEBHOOK_PAUSE_MS })
  async reportMarksForWebhooks(): Promise<void> {
    await this.reportSites(await listSitesWithChecks(this.db, { needsWebhook: true }));
  }

  /** Nobody is waiting for these, since a read of the feed reports its own. Larger batches cost less for each game. */
  @Job({ pauseMs: UNREAD_PAUSE_MS })
  async reportUnreadMarks(): Promise<void> {
    await this.reportSites(await listSitesWithChecks(this.db, { needsWebhook: false }));
  }

  /** Brings a site's feed up to date with every change that was committed before this call. */
  async reportMarks(siteId: string): Promise<void> {
    if (!(await this.db.markCheck.findFirst({ where: { siteId }, select: { id: true } }))) return;
    while (await this.reportBatch(siteId));
  }

  private reportSites(siteIds: string[]): Promise<void> {
    return processEach(siteIds, (siteId) =>
      this.batches.repeat(async () => ({ count: Number(await this.reportBatch(siteId)) }), 1),
    );
  }

  /** Returns whether more checks may be waiting. */
  private reportBatch(siteId: string): Promise<boolean> {
    return retryOnSqlState([DEADLOCK], () =>
      this.db.$transaction(async (tx) => {
        await lockSite(tx, siteId);
        const waiting = await tx.markCheck.findMany({ where: { siteId }, take: CHECKS_AT_ONCE });
        // One check can stand for a whole class, so a batch ends with the first of those.
        const checks = waiting.slice(0, waiting.findIndex(({ playerId }) => !playerId) + 1 || undefined);
        if (!checks.length) return false;
        const keys = checks.map(({ assignmentId, playerId }) => ({ assignmentId, playerId: playerId ?? undefined }));
        await this.recordChanges(tx, siteId, keys);
        await tx.markCheck.deleteMany({ where: { id: { in: checks.map(getRowId) } } });
        return waiting.length === CHECKS_AT_ONCE || checks.length < waiting.length;
      }),
    );
  }

  private async recordChanges(tx: Transaction, siteId: string, keys: MarkKey[]): Promise<void> {
    const marks = await findChangedMarks(this.db, tx, keys);
    if (!marks.length) return;
    const storedIds = await storeReportedMarks(tx, marks);
    const items = marks
      .filter(({ assignmentId }) => storedIds.has(assignmentId))
      .map(({ version, ...data }) => {
        const { assignmentId, playerId } = data;
        return { siteId, type: 'mark.changed' as const, assignmentId, playerId, data };
      });
    await recordFeedItems(tx, items);
    // They are numbered before the lock is let go, so the newest mark comes last even if instances' clocks disagree.
    while ((await numberFeedItems(tx, siteId, BATCH_SIZE)) === BATCH_SIZE);
  }
}
