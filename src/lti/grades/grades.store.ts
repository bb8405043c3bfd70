import type { Database } from '../../platform/database/database.js';

/** Gives each grade the timestamp of its next score. Moodle refuses a score unless it is a second later than the last. */
export async function advanceTimestamps(db: Database, gradeIds: string[]): Promise<void> {
  await db.$executeRaw`
    UPDATE lti_grades SET stamped_at = greatest(${new Date()}::timestamp, stamped_at + interval '1 second')
    WHERE id = ANY (${gradeIds}::uuid[])`;
}
