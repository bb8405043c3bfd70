import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { Change } from '../generated/prisma/client.js';
import { BATCH_SIZE, Batches } from '../platform/jobs/batches.js';
import { Job } from '../platform/jobs/job.js';
import { DAY_MS, HOUR_MS } from '../platform/time.js';
import { Database } from '../platform/database/database.js';
import { invalidField, Problem } from '../platform/problem.js';
import { lockSite } from '../sites/sites.store.js';
import { createPlayerFiller } from '../tournaments/feed-items.js';
import type { ChangeDto, ChangeQueryDto } from './feed.dto.js';
import { numberFeedItems } from './feed.store.js';
import { MarkFeed } from './mark-feed.js';
import { readSiteSessions } from './site-sessions.js';

const OFFERED_MS = 30 * DAY_MS;
/** Items are kept a day longer than they are offered, because one that was slow to commit is older than the one before it. */
const KEPT_MS = OFFERED_MS + DAY_MS;

export type FeedItem = ChangeDto & { data: object };

/** The id includes the item's time, so that we can tell that it is too old even after the item has been deleted. */
const formatItemId = ({ number, at }: Change): string => `${String(number).padStart(12, '0')}-${+at}`;

/**
 * Reads a site's feed, whose order never changes. Commits overlap, so an item that was numbered inside its commit could
 * appear behind a reader's position. Items are therefore numbered after their commit, by whoever reads the feed next.
 */
@Injectable()
export class Feed {
  constructor(
    private readonly db: Database,
    private readonly batches: Batches,
    private readonly markFeed: MarkFeed,
  ) {}

  @Job({ pauseMs: HOUR_MS, needsTrustedClock: true })
  deleteOldItems(now: Date): Promise<void> {
    return this.batches.deleteOlderThan(now, KEPT_MS, (at, limit) =>
      this.db.change.deleteMany({ where: { at, deliveries: { none: {} } }, limit }),
    );
  }

  async read(siteId: string, { after, limit }: ChangeQueryDto): Promise<FeedItem[]> {
    const since = new Date(Date.now() - OFFERED_MS);
    const where = after
      ? { siteId, number: { gt: await this.parseItemNumber(after, siteId, since) } }
      : { siteId, number: { gt: 0 }, at: { gt: since } };
    await this.markFeed.reportMarks(siteId);
    for (;;) {
      const more = await this.numberNextBatch(siteId);
      const changes = await this.db.change.findMany({ where, orderBy: { number: 'asc' }, take: limit });
      const items = [...(await this.buildItems(changes)).values()];
      // An empty page tells the reader that they have everything. If this page's games were just erased, read it again.
      if (items.length || !(more || changes.length)) return items;
    }
  }

  /** Takes the ids of rows of `changes`, and returns the items under those ids. */
  async readItemsById(siteId: string, ids: string[]): Promise<Map<string, FeedItem>> {
    while (await this.numberNextBatch(siteId));
    return this.buildItems(await this.db.change.findMany({ where: { id: { in: ids }, number: { not: null } } }));
  }

  private async parseItemNumber(after: string, siteId: string, since: Date): Promise<bigint> {
    const [, number, at] = /^(\d{12})-(\d{1,15})$/.exec(after.trim()) ?? [];
    if (!number) throw invalidField('after', say('feed.no-id'));
    const { changesNumbered } = await this.db.site.findUniqueOrThrow({ where: { id: siteId } });
    const item = await this.db.change.findFirst({ where: { siteId, number: BigInt(number) } });
    // After an older backup is restored, the reader's number may not exist yet, or may belong to another item.
    const isForeign = BigInt(number) > changesNumbered || (item !== null && +item.at !== Number(at));
    if (Number(at) < +since || isForeign) throw new Problem('gone', say('feed.too-old'));
    return BigInt(number);
  }

  /** Returns whether more items may be waiting for a number. */
  private async numberNextBatch(siteId: string): Promise<boolean> {
    if (!(await this.db.change.findFirst({ where: { siteId, number: null }, select: { id: true } }))) return false;
    return this.db.$transaction(async (tx) => {
      await lockSite(tx, siteId);
      return (await numberFeedItems(tx, siteId, BATCH_SIZE)) === BATCH_SIZE;
    });
  }

  private async buildItems(changes: Change[]): Promise<Map<string, FeedItem>> {
    const ids = changes.flatMap(({ sessionId }) => sessionId ?? []);
    const sessions = ids.length ? await readSiteSessions(this.db, { id: { in: ids } }) : [];
    const items = new Map<string, FeedItem>();
    const fillInPlayers = createPlayerFiller(this.db);
    for (const change of changes) {
      let data = (change.data as object | null) ?? sessions.find(({ id }) => id === change.sessionId);
      if (change.type === 'match.finished' || change.type === 'tournament.finished') data = await fillInPlayers(data!);
      if (data) items.set(change.id, { id: formatItemId(change), type: change.type, timestamp: change.at, data });
    }
    return items;
  }
}
