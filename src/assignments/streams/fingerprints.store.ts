import { Prisma } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';

export interface AssignmentFingerprint {
  /** Differs once any row that the results are read from has been added, changed or deleted. */
  fingerprint: string;
  teacherIds: string[];
}

/**
 * The one way in which a change to results is noticed. It is a single statement for all the assignments that have
 * followers. `xmin` is the transaction that last wrote a row, so no writer has to announce anything.
 *
 * If the results come to read another table, add it here. A test compares the tables that the two read.
 */
export async function readFingerprints(db: Database, ids: string[]): Promise<Map<string, AssignmentFingerprint>> {
  const rows = await db.queryDirectly<AssignmentFingerprint & { id: string }>(Prisma.sql`
    SELECT id, ARRAY(SELECT player_id::text FROM teachers WHERE class_id = a.class_id) AS "teacherIds", (
      SELECT md5(string_agg(xmin::text, ' ')) FROM (
        SELECT a.xmin
        UNION ALL SELECT xmin FROM members WHERE class_id = a.class_id
        UNION ALL SELECT xmin FROM allowances WHERE assignment_id = a.id
        UNION ALL SELECT xmin FROM answers WHERE assignment_id = a.id
        UNION ALL SELECT xmin FROM attempts WHERE assignment_id = a.id
        UNION ALL SELECT (SELECT xmin FROM sessions WHERE id = session_id)
          FROM attempts WHERE assignment_id = a.id AND finished_at IS NULL
      ) AS inputs
    ) AS fingerprint
    FROM assignments a WHERE id = ANY (${ids}::uuid[])`);
  return new Map(rows.map((row) => [row.id, row]));
}
