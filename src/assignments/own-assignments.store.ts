import { MAX } from 'uuid';
import { resolveCurrency } from '../classes/roles.js';
import { toColumnName } from '../commits/columns.js';
import { Prisma, type Allowance, type Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database, Transaction } from '../platform/database/database.js';
import type { ClassRole } from '../sessions/class-role.js';

// Nearly every request of a lesson begins by reading its assignment, so all that it needs comes in one statement.

/** An assignment, with one caller's part in it. */
export interface OwnAssignment extends Assignment {
  role: ClassRole;
  class: { archived: boolean; shareNames: boolean; currency: string };
  allowance: Pick<Allowance, 'attempts' | 'closesAt' | 'excused'>;
  /** One item for each attempt that the caller has used. An attempt has a number only if attempts were limited. */
  attemptNumbers: (number | null)[];
  activeSessionId: string | null;
}

type Asker = Pick<PlayerOrSite, 'kind' | 'id'>;

interface Row extends Assignment, Pick<OwnAssignment, 'attemptNumbers' | 'activeSessionId'> {
  isTeacher: boolean;
  isPupil: boolean;
  archived: boolean;
  shareNames: boolean;
  classCurrency: string | null;
  siteCurrency: string | null;
  allowedAttempts: number | null;
  allowedUntil: Date | null;
  excused: boolean | null;
}

/** Made from Prisma's model, so a new field is read too. Its column must be its name in snake case. */
const ASSIGNMENT_COLUMNS = Prisma.raw(
  Object.keys(Prisma.AssignmentScalarFieldEnum)
    .map((field) => `a.${toColumnName(field)} AS "${field}"`)
    .join(', '),
);

/** Undefined if there is no such assignment, or the caller is not in its class. */
export async function findOwnAssignment(
  db: Database,
  caller: Asker,
  id: string,
  tx?: Transaction,
): Promise<OwnAssignment | undefined> {
  return (await selectAssignments(db, caller, Prisma.sql`WHERE a.id = ${id}::uuid`, tx))[0];
}

/** Oldest first. */
export function findOwnAssignments(
  db: Database,
  caller: Asker,
  ids: string[],
  tx: Transaction,
): Promise<OwnAssignment[]> {
  return selectAssignments(db, caller, Prisma.sql`WHERE a.id = ANY (${ids}::uuid[]) ORDER BY a.id`, tx);
}

/** Newest first. */
export function listOwnAssignments(
  db: Database,
  caller: Asker,
  { classId, beforeId = MAX, limit }: { classId: string; beforeId?: string; limit: number },
): Promise<OwnAssignment[]> {
  const page = Prisma.sql`WHERE a.class_id = ${classId}::uuid AND a.id < ${beforeId}::uuid ORDER BY a.id DESC LIMIT ${limit}`;
  return selectAssignments(db, caller, page);
}

async function selectAssignments(
  db: Database,
  { kind, id }: Asker,
  where: Prisma.Sql,
  tx?: Transaction,
): Promise<OwnAssignment[]> {
  const isTeacher =
    kind === 'site'
      ? Prisma.sql`c.site_id IS NOT DISTINCT FROM ${id}::uuid`
      : Prisma.sql`EXISTS (SELECT FROM teachers WHERE class_id = c.id AND player_id = ${id}::uuid)`;
  const rows = await db.queryDirectly<Row>(
    Prisma.sql`
      SELECT ${ASSIGNMENT_COLUMNS}, ${isTeacher} AS "isTeacher",
        EXISTS (SELECT FROM members WHERE class_id = c.id AND player_id = ${id}::uuid) AND NOT EXISTS (
          SELECT FROM card_limits WHERE class_id = c.id AND player_id = ${id}::uuid AND teacher_place IS NULL
        ) AS "isPupil",
        c.archived, c.share_names AS "shareNames", c.currency AS "classCurrency",
        (SELECT currency FROM sites WHERE id = c.site_id) AS "siteCurrency",
        allowed.attempts AS "allowedAttempts", allowed.closes_at AS "allowedUntil", allowed.excused,
        used."attemptNumbers", used."activeSessionId"
      FROM assignments a
        JOIN classes c ON c.id = a.class_id
        LEFT JOIN allowances allowed ON allowed.assignment_id = a.id AND allowed.player_id = ${id}::uuid
        CROSS JOIN LATERAL (
          SELECT coalesce(json_agg(number), '[]') AS "attemptNumbers",
            max(session_id::text COLLATE "C") FILTER (WHERE finished_at IS NULL) AS "activeSessionId"
          FROM attempts WHERE assignment_id = a.id AND player_id = ${id}::uuid
        ) AS used
      ${where}`,
    tx,
  );
  return rows.filter((row) => row.isTeacher || row.isPupil).map(toOwnAssignment);
}

function toOwnAssignment(row: Row): OwnAssignment {
  const { isTeacher, isPupil, archived, shareNames, classCurrency, siteCurrency, ...rest } = row;
  const { allowedAttempts, allowedUntil, excused, ...assignment } = rest;
  return {
    ...assignment,
    role: isTeacher ? 'teacher' : 'pupil',
    class: { archived, shareNames, currency: resolveCurrency(classCurrency, siteCurrency) },
    allowance: { attempts: allowedAttempts, closesAt: allowedUntil, excused: excused ?? false },
  };
}
