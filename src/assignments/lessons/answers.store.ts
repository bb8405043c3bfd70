import { Prisma, type Answer } from '../../generated/prisma/client.js';
import type { Database, Transaction } from '../../platform/database/database.js';

/** The pupils who gave one answer to one question. */
export interface AnswerCount {
  questionId: string;
  /** The answer as JSON, or null for a question whose answers are only counted. */
  meaning: string | null;
  count: number;
  /** Null unless it is a strategy. */
  mean: number | null;
  playerIds: string[];
  /** How many of them count as right, by the rules in `domain/lessons/verdicts.ts`. */
  right: number;
  /** For a number, the commonest way in which it was written. */
  typed: string | null;
}

/** Stores nothing, and returns false, if the pupil has answered already or the assignment is no longer at this version. */
export async function insertAnswer(tx: Transaction, answer: Answer, assignmentVersion: number): Promise<boolean> {
  const { assignmentId, playerId, questionId, value, meaning, readings, correct, mean, place, answeredAt } = answer;
  const count = await tx.$executeRaw`
    INSERT INTO answers (assignment_id, player_id, question_id, value, meaning, readings, correct, marked_by_hand,
      mean, place, answered_at)
    SELECT id, ${playerId}::uuid, ${questionId}::uuid, ${JSON.stringify(value)}::json, ${meaning},
      ${JSON.stringify(readings)}::json, ${correct}::boolean, ${answer.markedByHand}::boolean,
      ${mean}::float8, ${place}::uuid, ${answeredAt}::timestamp
    FROM assignments WHERE id = ${assignmentId}::uuid AND version = ${assignmentVersion} FOR SHARE
    ON CONFLICT DO NOTHING`;
  return count > 0;
}

/** Counts the answers of the class's present members. */
export function readAnswerCounts(
  db: Database,
  assignment: { id: string; classId: string },
  { questionIds, onlyCountedIds }: { questionIds: string[]; onlyCountedIds: string[] },
): Promise<AnswerCount[]> {
  return db.queryDirectly(Prisma.sql`
    SELECT question_id AS "questionId",
      CASE WHEN question_id <> ALL (${onlyCountedIds}::uuid[]) THEN meaning END AS meaning,
      count(*)::int, min(mean) AS mean, array_agg(player_id::text) AS "playerIds",
      count(*) FILTER (WHERE (marked_by_hand OR correct IS NOT NULL) AND coalesce(verdict, correct))::int AS right,
      mode() WITHIN GROUP (ORDER BY value #>> '{}') FILTER (WHERE json_array_length(readings) > 0) AS typed
    FROM answers JOIN members USING (player_id)
    WHERE assignment_id = ${assignment.id}::uuid AND class_id = ${assignment.classId}::uuid
      AND question_id = ANY (${questionIds}::uuid[])
    GROUP BY 1, 2 ORDER BY 2`);
}
