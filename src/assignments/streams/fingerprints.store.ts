import { Prisma } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';
import type { Fingerprint } from '../../platform/http/snapshot-channels.js';

// `xmin` is the transaction that last wrote a row, so no writer has to announce anything.

const FOLLOWER_IDS = {
  teacher: Prisma.sql`SELECT player_id::text FROM teachers WHERE class_id = a.class_id`,
  pupil: Prisma.sql`
    SELECT player_id::text FROM members WHERE class_id = a.class_id
    EXCEPT SELECT player_id::text FROM card_limits WHERE class_id = a.class_id AND teacher_place IS NULL`,
};

/**
 * The one way in which a change to results is noticed. It is a single statement for all the assignments that have
 * followers. It also changes when a deadline passes or a pause runs out, though no row does.
 *
 * If a snapshot comes to read another table, add it here. A test compares the tables that the two read.
 */
export async function readFingerprints(
  db: Database,
  ids: string[],
  role: keyof typeof FOLLOWER_IDS,
): Promise<Map<string, Fingerprint>> {
  const rows = await db.queryDirectly<Fingerprint & { id: string }>(Prisma.sql`
    SELECT id, ARRAY(${FOLLOWER_IDS[role]}) AS "playerIds", (
      SELECT md5(concat(
        string_agg(xmin::text, ' '), a.opens_at < now, a.closes_at < now, a.paused_until < now,
        (SELECT count(*) FROM allowances WHERE assignment_id = a.id AND closes_at < now)
      )) FROM (
        SELECT a.xmin
        UNION ALL SELECT xmin FROM classes WHERE id = a.class_id
        UNION ALL SELECT xmin FROM members WHERE class_id = a.class_id
        UNION ALL SELECT xmin FROM allowances WHERE assignment_id = a.id
        UNION ALL SELECT xmin FROM answers WHERE assignment_id = a.id
        UNION ALL SELECT xmin FROM attempts WHERE assignment_id = a.id
        UNION ALL SELECT (SELECT xmin FROM sessions WHERE id = session_id)
          FROM attempts WHERE assignment_id = a.id AND finished_at IS NULL
      ) AS inputs
    ) AS fingerprint
    FROM assignments a, (SELECT ${new Date()}::timestamp AS now) AS clock WHERE id = ANY (${ids}::uuid[])`);
  return new Map(rows.map((row) => [row.id, row]));
}

/** For each pupil, a text that changes with their own allowance, answers and attempts, and with nobody else's. */
export async function readOwnFingerprints(
  db: Database,
  assignmentId: string,
  playerIds: string[],
): Promise<Map<string, string>> {
  const rows = await db.queryDirectly<{ id: string; fingerprint: string }>(Prisma.sql`
    SELECT player_id AS id, string_agg(written, ' ' ORDER BY written) AS fingerprint FROM (
      SELECT player_id, concat(xmin, closes_at < ${new Date()}::timestamp) AS written
        FROM allowances WHERE assignment_id = ${assignmentId}::uuid
      UNION ALL SELECT player_id, xmin::text
        FROM members WHERE class_id = (SELECT class_id FROM assignments WHERE id = ${assignmentId}::uuid)
      UNION ALL SELECT player_id, xmin::text FROM answers WHERE assignment_id = ${assignmentId}::uuid
      UNION ALL SELECT player_id, xmin::text FROM attempts WHERE assignment_id = ${assignmentId}::uuid
    ) AS own
    WHERE player_id = ANY (${playerIds}::uuid[]) GROUP BY player_id`);
  return new Map(rows.map(({ id, fingerprint }) => [id, fingerprint]));
}

/** Writes the pupil's row in `members` again as it is, which gives it a new `xmin`. */
export async function changeOwnFingerprint(db: Database, assignmentId: string, playerId: string): Promise<void> {
  await db.$executeRaw`
    UPDATE members SET name = name
    WHERE class_id = (SELECT class_id FROM assignments WHERE id = ${assignmentId}::uuid) AND player_id = ${playerId}::uuid`;
}
