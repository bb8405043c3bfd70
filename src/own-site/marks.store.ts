import type { MarkKey } from '../commits/related-rows.js';
import { Prisma, type Assignment, type ReportedMark } from '../generated/prisma/client.js';
import type { Database, Transaction } from '../platform/database/database.js';

export type MarkValues = Pick<ReportedMark, 'mark' | 'status' | 'excused'>;

/** One member and one assignment: what their mark is worked out from, and what the feed last said of it. */
export interface MarkRow extends Pick<
  Assignment,
  'classId' | 'version' | 'game' | 'rules' | 'games' | 'markedQuestions' | 'marking' | 'realDice'
> {
  assignmentId: string;
  assignmentExternalId: string | null;
  classExternalId: string | null;
  questionCount: number;
  playerId: string;
  externalId: string | null;
  excused: boolean;
  reported: MarkValues | null;
}

/** A mark, with the version of the assignment that it was worked out for. */
export type VersionedMark = ReportedMark & { version: number };

/** It runs every second, and nearly always finds nothing. */
export async function listSitesWithChecks(
  db: Database,
  { needsWebhook }: { needsWebhook: boolean },
): Promise<string[]> {
  const rows = await db.queryDirectly<{ id: string }>(Prisma.sql`
    SELECT id FROM (SELECT DISTINCT site_id AS id FROM mark_checks) AS site
    WHERE NOT ${needsWebhook}::boolean
      OR EXISTS (SELECT FROM webhooks WHERE site_id = site.id AND 'mark.changed' = ANY (types))`);
  return rows.map(({ id }) => id);
}

/**
 * Reads a row for each member that these keys name. The locks keep their accounts and assignments from being deleted
 * until the transaction ends, and hold up nothing else.
 */
export function readMarkRows(tx: Transaction, keys: MarkKey[]): Promise<MarkRow[]> {
  const pupils = keys.filter(({ playerId }) => playerId);
  const wholeClasses = keys.filter(({ playerId }) => !playerId);
  const listIds = (some: MarkKey[]): string[] => some.map(({ assignmentId }) => assignmentId);
  // Each LIMIT 1 makes the planner look rows up by their keys, however small it guesses the tables to be.
  return tx.$queryRaw<MarkRow[]>`
    WITH a AS MATERIALIZED (
      SELECT id AS "assignmentId", external_id AS "assignmentExternalId", class_id AS "classId", version, game, rules,
        games, marked_questions AS "markedQuestions", marking, real_dice AS "realDice",
        json_array_length(questions) AS "questionCount",
        (SELECT external_id FROM classes WHERE id = class_id) AS "classExternalId"
      FROM assignments WHERE id = ANY (${[...new Set(listIds(keys))]}::uuid[]) FOR KEY SHARE
    ), wanted ("assignmentId", "playerId") AS (
      SELECT * FROM unnest(${listIds(pupils)}::uuid[], ${pupils.map(({ playerId }) => playerId)}::uuid[])
      UNION
      SELECT "assignmentId", player_id FROM a JOIN members ON class_id = "classId"
      WHERE "assignmentId" = ANY (${listIds(wholeClasses)}::uuid[])
    )
    SELECT a.*, "playerId", player.external_id AS "externalId",
      coalesce((SELECT excused FROM allowances WHERE assignment_id = "assignmentId" AND player_id = "playerId"), false) AS excused,
      (SELECT json_build_object('mark', mark, 'status', status, 'excused', excused) FROM reported_marks
        WHERE assignment_id = "assignmentId" AND player_id = "playerId") AS reported
    FROM wanted JOIN a USING ("assignmentId"),
      LATERAL (SELECT FROM members WHERE class_id = "classId" AND player_id = "playerId" LIMIT 1) AS member,
      LATERAL (SELECT external_id FROM players WHERE id = "playerId" LIMIT 1 FOR KEY SHARE) AS player`;
}

/**
 * Stores these marks as reported, and returns the ids of the assignments whose marks it stored. It leaves out one that
 * has been changed since it was read, whose marks may mix old settings with new answers. That change has a check of its own.
 */
export async function storeReportedMarks(tx: Transaction, marks: VersionedMark[]): Promise<Set<string>> {
  const stored = await tx.$queryRaw<{ id: string }[]>`
    INSERT INTO reported_marks (assignment_id, player_id, mark, status, excused)
    SELECT "assignmentId", "playerId", mark, status, excused FROM ${toRecords(marks)}
    WHERE version = (SELECT version FROM assignments WHERE id = "assignmentId")
    ON CONFLICT (assignment_id, player_id) DO UPDATE
    SET mark = excluded.mark, status = excluded.status, excused = excluded.excused
    RETURNING assignment_id AS id`;
  return new Set(stored.map(({ id }) => id));
}

/** Stores marks from before an upgrade. Once any instance has finished that step, marks may be news, so it stores none. */
export async function storeMarksOfUpgrade(tx: Transaction, step: string, marks: VersionedMark[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO reported_marks (assignment_id, player_id, mark, status, excused)
    SELECT "assignmentId", "playerId", mark, status, excused FROM ${toRecords(marks)}
    WHERE EXISTS (SELECT FROM pending_upgrades WHERE name = ${step}) ORDER BY "playerId"
    ON CONFLICT DO NOTHING`;
}

function toRecords(marks: VersionedMark[]): Prisma.Sql {
  const fields: (keyof VersionedMark)[] = ['assignmentId', 'playerId', 'mark', 'status', 'excused', 'version'];
  return Prisma.sql`json_to_recordset(${JSON.stringify(marks, fields)}::json)
    AS given ("assignmentId" uuid, "playerId" uuid, mark int, status text, excused boolean, version int)`;
}
