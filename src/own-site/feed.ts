import { Injectable } from '@nestjs/common';
import { ChangeLog, type NewChange } from '../changes/change-log.js';
import { say } from '../domain/sentence.js';
import type { Change, Prisma } from '../generated/prisma/client.js';
import { BATCH_SIZE, Batches } from '../platform/jobs/batches.js';
import { Job } from '../platform/jobs/job.js';
import { DAY_MS, HOUR_MS } from '../platform/time.js';
import { Database } from '../platform/database/database.js';
import { invalidField, Problem } from '../platform/problem.js';
import { finishes, type Commit } from '../sessions/session.js';
import { CommitWriter, IS_STORED, type Consequence } from '../sessions/store/commit-writer.js';
import type { ChangeDto, ChangeQueryDto } from './feed.dto.js';
import { readSiteSessions } from './site-sessions.js';

const OFFERED_MS = 30 * DAY_MS;
/** An item that was slow to commit is a little older than the one before it, and must still be there. */
const KEPT_MS = OFFERED_MS + DAY_MS;

export type Item = ChangeDto & { data: object };

/** It holds the item's time, so that one which is long gone can still be told to be too old. */
const itemId = ({ number, at }: Change): string => `${String(number).padStart(12, '0')}-${+at}`;

/**
 * A site's changes, in one order for good. Commits overlap, so a number taken inside one could come to light behind
 * a reader. A change is therefore numbered only after its commit, by whoever next reads, one at a time for each site.
 */
@Injectable()
export class Feed implements Consequence {
  constructor(
    private readonly db: Database,
    private readonly log: ChangeLog,
    private readonly batches: Batches,
    writer: CommitWriter,
  ) {
    writer.add(this);
  }

  @Job({ pauseMs: HOUR_MS, needsTrustedClock: true })
  deleteOldItems(now: Date): Promise<void> {
    return this.batches.deleteOlderThan(now, KEPT_MS, (at, limit) =>
      this.db.change.deleteMany({ where: { at, deliveries: { none: {} } }, limit }),
    );
  }

  writesAfter(commits: Commit[]): Prisma.Sql[] {
    const changes = commits.filter(finishes).map(({ session: { id, siteId, updatedAt } }): NewChange => ({
      siteId,
      type: 'session.finished',
      at: updatedAt,
      sessionId: id,
    }));
    return this.log.writesFor(changes, IS_STORED);
  }

  async read(siteId: string, { after, limit }: ChangeQueryDto): Promise<Item[]> {
    const since = new Date(Date.now() - OFFERED_MS);
    const where = after
      ? { siteId, number: { gt: await this.numberIn(after, siteId, since) } }
      : { siteId, number: { not: null }, at: { gt: since } };
    for (;;) {
      const more = await this.numberSome(siteId);
      const changes = await this.db.change.findMany({ where, orderBy: { number: 'asc' }, take: limit });
      const items = [...(await this.itemsOf(changes)).values()];
      // An empty page says that the reader has everything, so it must not come of games erased meanwhile.
      if (items.length || !(more || changes.length)) return items;
    }
  }

  /** By their changes' own ids. */
  async readThese(siteId: string, ids: string[]): Promise<Map<string, Item>> {
    while (await this.numberSome(siteId));
    return this.itemsOf(await this.db.change.findMany({ where: { id: { in: ids }, number: { not: null } } }));
  }

  private async numberIn(after: string, siteId: string, since: Date): Promise<bigint> {
    const [, number, at] = /^(\d{12})-(\d{1,15})$/.exec(after.trim()) ?? [];
    if (!number) throw invalidField('after', say('feed.no-id'));
    const { changesNumbered } = await this.db.site.findUniqueOrThrow({ where: { id: siteId } });
    const item = await this.db.change.findFirst({ where: { siteId, number: BigInt(number) } });
    // Once an older backup has been restored, a number is not given yet, or is given to another item.
    const isForeign = BigInt(number) > changesNumbered || (item !== null && +item.at !== Number(at));
    if (Number(at) < +since || isForeign) throw new Problem('gone', say('feed.too-old'));
    return BigInt(number);
  }

  /** Whether there may be more. */
  private async numberSome(siteId: string): Promise<boolean> {
    if (!(await this.db.change.findFirst({ where: { siteId, number: null }, select: { id: true } }))) return false;
    const count = await this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM sites WHERE id = ${siteId}::uuid FOR NO KEY UPDATE`;
      const count = await tx.$executeRaw`
        WITH next AS (
          SELECT id, at FROM changes WHERE site_id = ${siteId}::uuid AND number IS NULL
          ORDER BY at, id LIMIT ${BATCH_SIZE} FOR NO KEY UPDATE SKIP LOCKED
        )
        UPDATE changes SET number = (SELECT changes_numbered FROM sites WHERE id = ${siteId}::uuid) + nth
        FROM (SELECT id, row_number() OVER (ORDER BY at, id) AS nth FROM next) AS next WHERE changes.id = next.id`;
      await tx.site.updateMany({ where: { id: siteId }, data: { changesNumbered: { increment: count } } });
      return count;
    });
    return count === BATCH_SIZE;
  }

  private async itemsOf(changes: Change[]): Promise<Map<string, Item>> {
    const ids = changes.flatMap(({ sessionId }) => sessionId ?? []);
    const sessions = ids.length ? await readSiteSessions(this.db, { id: { in: ids } }) : [];
    const items = new Map<string, Item>();
    for (const change of changes) {
      const data = (change.data as object | null) ?? sessions.find(({ id }) => id === change.sessionId);
      if (data) items.set(change.id, { id: itemId(change), type: change.type, timestamp: change.at, data });
    }
    return items;
  }
}
