import type { Transaction } from '../platform/database/database.js';

/**
 * Gives the next numbers to at most `limit` of a feed's items that have none, and returns how many it numbered. The site
 * must be locked, so that only one transaction at a time numbers its feed.
 */
export async function numberFeedItems(tx: Transaction, siteId: string, limit: number): Promise<number> {
  const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
    WITH next AS (
      SELECT id, at FROM changes WHERE site_id = ${siteId}::uuid AND number IS NULL
      ORDER BY at, id LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED
    ), numbered AS (
      UPDATE changes SET number = (SELECT changes_numbered FROM sites WHERE id = ${siteId}::uuid) + nth
      FROM (SELECT id, row_number() OVER (ORDER BY at, id) AS nth FROM next) AS next WHERE changes.id = next.id
      RETURNING 1
    ), counted AS (
      UPDATE sites SET changes_numbered = changes_numbered + (SELECT count(*) FROM numbered) WHERE id = ${siteId}::uuid
    )
    SELECT count(*)::int AS count FROM numbered`;
  return count;
}
