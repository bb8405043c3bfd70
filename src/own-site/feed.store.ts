import type { Database } from '../platform/database/database.js';

/**
 * Gives the next numbers to at most `limit` of a site's feed items that have none, and returns how many it numbered.
 * The lock on the site lets only one caller do so at a time. Moves do not wait for that lock.
 */
export function numberFeedItems(db: Database, siteId: string, limit: number): Promise<number> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM sites WHERE id = ${siteId}::uuid FOR NO KEY UPDATE`;
    const count = await tx.$executeRaw`
      WITH next AS (
        SELECT id, at FROM changes WHERE site_id = ${siteId}::uuid AND number IS NULL
        ORDER BY at, id LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED
      )
      UPDATE changes SET number = (SELECT changes_numbered FROM sites WHERE id = ${siteId}::uuid) + nth
      FROM (SELECT id, row_number() OVER (ORDER BY at, id) AS nth FROM next) AS next WHERE changes.id = next.id`;
    await tx.site.updateMany({ where: { id: siteId }, data: { changesNumbered: { increment: count } } });
    return count;
  });
}
