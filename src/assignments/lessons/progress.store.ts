import { computeMark, NO_PROGRESS, type MarkScheme, type PupilProgress } from '../../domain/lessons/marking.js';
import { Prisma, type Allowance } from '../../generated/prisma/client.js';
import type { Database, Transaction } from '../../platform/database/database.js';

export type ProgressLookup = (assignmentId: string, playerId: string) => PupilProgress;

/**
 * What these pupils have done at these assignments. Sessions are looked up one by one, so no other game adds to the cost.
 * Answers are counted by the rules in `domain/lessons/verdicts.ts`.
 */
export async function readProgress(
  db: Database,
  assignmentIds: string[],
  playerIds: string[],
  tx?: Transaction,
): Promise<ProgressLookup> {
  const rows = await db.queryDirectly<PupilProgress & { key: string }>(
    Prisma.sql`
    WITH played AS MATERIALIZED (
      SELECT assignment_id, player_id, finished_at IS NULL AS playing,
        (SELECT outcome FROM seats s
          WHERE s.session_id = a.session_id AND s.seat = a.seat AND a.finished_at IS NOT NULL) AS outcome,
        (SELECT choices -> seat -> 'counted' FROM sessions WHERE id = session_id AND a.finished_at IS NOT NULL) AS costs
      FROM attempts a
      WHERE assignment_id = ANY (${assignmentIds}::uuid[]) AND player_id = ANY (${playerIds}::uuid[])
    ), done AS (
      SELECT assignment_id, player_id, playing, outcome, costs, NULL::boolean AS correct, false AS awaiting FROM played
      UNION ALL
      SELECT assignment_id, player_id, false, NULL, NULL,
        (marked_by_hand OR correct IS NOT NULL) AND coalesce(verdict, correct, false), marked_by_hand AND verdict IS NULL
      FROM answers
      WHERE assignment_id = ANY (${assignmentIds}::uuid[]) AND player_id = ANY (${playerIds}::uuid[])
    )
    SELECT concat(assignment_id, player_id) AS key,
      count(*) FILTER (WHERE playing)::int AS playing, count(outcome)::int AS finished,
      count(*) FILTER (WHERE outcome IN ('completed', 'cut-short'))::int AS "playedOut",
      coalesce(sum((costs ->> 'cost')::float8), 0) AS cost,
      coalesce(sum((costs ->> 'worstCost')::float8), 0) AS "worstCost",
      count(correct)::int AS answered, count(*) FILTER (WHERE correct)::int AS right,
      count(*) FILTER (WHERE awaiting)::int AS "awaitingMarking"
    FROM done GROUP BY assignment_id, player_id`,
    tx,
  );
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return (assignmentId, playerId) => byKey.get(assignmentId + playerId) ?? NO_PROGRESS;
}

/** How many questions each of a class's assignments has, by its id, without loading the questions. */
export async function countQuestions(db: Database, classId: string): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ id: string; count: number }[]>`
    SELECT id, json_array_length(questions) AS count FROM assignments WHERE class_id = ${classId}::uuid`;
  return new Map(rows.map(({ id, count }) => [id, count]));
}

export const computeMarkUnlessExcused = (
  scheme: MarkScheme,
  progress: PupilProgress,
  allowance?: Pick<Allowance, 'excused'> | null,
): number | null => (allowance?.excused ? null : computeMark(scheme, progress));
