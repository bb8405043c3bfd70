import { checkTeaches, isIn, teaches, type OwnClass, type Roles } from '../classes/roles.js';
import { Prisma, type Allowance, type Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Transaction } from '../platform/database/database.js';
import { columnsOf } from '../platform/database/sql.js';
import { notFound } from '../platform/problem.js';

/** An assignment with the caller's own part in it. */
export interface OwnAssignment extends Assignment {
  class: Roles & Pick<OwnClass, 'archived' | 'currency' | 'site'>;
  allowance: Pick<Allowance, 'attempts' | 'closesAt' | 'excused'>;
  /** Of each of their attempts. */
  numbers: (number | null)[];
  activeSessionId: string | null;
}

const COLUMNS = columnsOf('a', Prisma.AssignmentScalarFieldEnum);

/** `choice` is what follows WHERE, about `a`. It is in SQL, since nearly every request of a lesson begins with it. */
export async function readAssignments(
  db: Transaction,
  { id }: Pick<PlayerOrSite, 'id'>,
  choice: Prisma.Sql,
): Promise<OwnAssignment[]> {
  const rows = await db.$queryRaw<(Omit<OwnAssignment, 'allowance'> & OwnTerms)[]>`
    SELECT ${COLUMNS}, own.attempts AS "ownAttempts", own.closes_at AS "ownClosesAt", own.excused, begun.*, (
      SELECT json_build_object(
        'siteId', site_id, 'archived', archived, 'currency', currency,
        'site', (SELECT json_build_object('currency', currency) FROM sites WHERE id = site_id),
        'members', ARRAY(SELECT player_id FROM members WHERE class_id = classes.id AND player_id = ${id}::uuid
          AND NOT EXISTS (
            SELECT FROM card_limits WHERE class_id = classes.id AND player_id = ${id}::uuid AND teacher_place IS NULL
          )),
        'teachers', ARRAY(SELECT player_id FROM teachers WHERE class_id = classes.id AND player_id = ${id}::uuid)
      ) FROM classes WHERE id = a.class_id
    ) AS class
    FROM assignments a LEFT JOIN allowances own ON own.assignment_id = a.id AND own.player_id = ${id}::uuid, LATERAL (
      SELECT coalesce(json_agg(number), '[]') AS numbers, max(session_id::text COLLATE "C") FILTER (WHERE finished_at IS NULL) AS "activeSessionId"
      FROM attempts WHERE assignment_id = a.id AND player_id = ${id}::uuid
    ) AS begun
    WHERE ${choice}`;
  return rows.map(({ ownAttempts, ownClosesAt, excused, ...assignment }) => ({
    ...assignment,
    allowance: { attempts: ownAttempts, closesAt: ownClosesAt, excused: excused ?? false },
  }));
}

interface OwnTerms {
  ownAttempts: number | null;
  ownClosesAt: Date | null;
  excused: boolean | null;
}

/** An assignment with one player's part in it, whoever is asking. */
export async function readAssignmentAs(
  db: Transaction,
  playerId: string,
  id: string,
): Promise<OwnAssignment | undefined> {
  return (await readAssignments(db, { id: playerId }, Prisma.sql`a.id = ${id}::uuid`))[0];
}

/** To anyone outside its class, there is no such assignment. */
export async function assignmentSeen(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await readAssignmentAs(db, caller.id, id);
  return found && isIn(caller, found.class) ? found : notFound('assignment');
}

export async function assignmentTaught(db: Transaction, caller: PlayerOrSite, id: string): Promise<OwnAssignment> {
  const found = await assignmentSeen(db, caller, id);
  checkTeaches(caller, found.class);
  return found;
}

/** Whether the caller may see probabilities, solutions and marks. */
export const seesTheory = (caller: PlayerOrSite, assignment: OwnAssignment): boolean =>
  assignment.showTheory || teaches(caller, assignment.class);
