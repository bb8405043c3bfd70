import { markRows, type WhoseMark } from '../../assignments/lessons/mark-watchers.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Transaction } from '../../platform/database/database.js';

/** Stands in `sent_progress` when what the platform holds cannot be relied on, so that the mark is sent whatever it is. */
export const UNKNOWN = 'Unknown';

/**
 * Puts these marks in the outbox, if their assignments came from a platform. One that turns out not to have changed is
 * not sent, unless it is wanted `again`. Moodle takes no two scores in one second, so each waits for that.
 */
export const gradesDue = (marks: Prisma.Sql, again?: 'again'): Prisma.Sql => Prisma.sql`
    INSERT INTO lti_grades AS old (id, platform_id, assignment_id, player_id, due_at)
    SELECT gen_random_uuid(), *, ${new Date()}::timestamp FROM (
      SELECT DISTINCT platform_id, assignment_id, player_id
      FROM ${marks} AS wanted
        JOIN lti_links ON assignment_id = "assignmentId" JOIN lti_courses USING (class_id) JOIN members USING (class_id)
      WHERE player_id = coalesce("playerId", player_id) ORDER BY assignment_id, player_id
    ) AS due
    ON CONFLICT (assignment_id, player_id) DO UPDATE
    SET due_at = greatest(excluded.due_at, old.stamped_at + interval '1 second'), tries = 0,
      sent_progress = CASE WHEN ${again !== undefined} AND old.sent_progress <> 'Initialized' THEN ${UNKNOWN} ELSE old.sent_progress END`;

export async function markGradesDue(tx: Transaction, marks: WhoseMark[], again?: 'again'): Promise<void> {
  if (marks.length) await tx.$executeRaw(gradesDue(markRows(marks), again));
}
