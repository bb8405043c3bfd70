import { gameCalled } from '../catalogue/catalogue.js';
import type { SummaryDto } from '../catalogue/play.dto.js';
import { registerRow, type RegisterEntry } from '../classes/register.js';
import { teaches } from '../classes/roles.js';
import type { Metric } from '../domain/game.js';
import { lowIsGood } from '../domain/marks.js';
import { Prisma, type Assignment } from '../generated/prisma/client.js';
import { checkMetric, type Leaderboard } from '../leaderboards/leaderboards.service.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import type { MemberResultDto } from './results.dto.js';
import type { OwnAssignment } from './roles.js';

// Everything here starts from one assignment's attempts, so no other game in the database adds to its cost.

type Figures = Pick<MemberResultDto, 'playerId' | keyof typeof NOT_STARTED>;

const NOT_STARTED = {
  status: 'not-started',
  attempts: 0,
  best: null,
  average: null,
  latest: null,
  accuracy: null,
  sessionIds: [],
};

const mark = (metric: Metric): Prisma.Sql => Prisma.sql`(marks ->> ${metric}::text)::float8`;

/** One row for each of these members. */
export async function resultsOf(
  db: Database,
  caller: PlayerOrSite,
  { id, game }: Assignment,
  register: RegisterEntry[],
): Promise<MemberResultDto[]> {
  const score = mark('best');
  const pupils = register.map(({ playerId }) => playerId);
  const rows = await db.$queryRaw<Figures[]>`
    SELECT player_id AS "playerId", count(*)::int AS attempts,
      CASE WHEN count(finished_at) < count(*) THEN 'in-progress' ELSE 'finished' END AS status,
      CASE WHEN ${lowIsGood(gameCalled(game), 'best')} THEN min(${score}) ELSE max(${score}) END AS best,
      avg(${score}) AS average,
      (array_agg(${score} ORDER BY finished_at DESC, session_id DESC) FILTER (WHERE ${score} IS NOT NULL))[1] AS latest,
      avg(${mark('accuracy')}) AS accuracy,
      array_agg(session_id::text ORDER BY session_id) AS "sessionIds"
    FROM attempts WHERE assignment_id = ${id}::uuid AND player_id = ANY (${pupils}::uuid[])
    GROUP BY player_id`;
  const figures = new Map(rows.map((row) => [row.playerId, row]));
  const allowed = await db.allowance.findMany({ where: { assignmentId: id }, omit: { assignmentId: true } });
  const allowances = new Map(allowed.map(({ playerId, ...allowance }) => [playerId, allowance]));
  return register.map((entry) => ({
    ...registerRow(caller, entry),
    ...NOT_STARTED,
    ...figures.get(entry.playerId),
    excused: allowances.get(entry.playerId)?.excused ?? false,
    allowance: allowances.get(entry.playerId) ?? null,
  }));
}

/** Pools the play of the class's present members, unfinished games included. */
export async function summaryOf(db: Database, caller: PlayerOrSite, assignment: OwnAssignment): Promise<SummaryDto> {
  const { id, classId, game, rules, showTheory } = assignment;
  const rows = await db.$queryRaw<{ mine: boolean; tally: object | null }[]>`
    SELECT player_id = ${caller.id}::uuid AS mine, (SELECT tallies -> seat FROM sessions WHERE id = session_id) AS tally
    FROM attempts JOIN members USING (player_id)
    WHERE assignment_id = ${id}::uuid AND class_id = ${classId}::uuid`;
  const tallies = {
    all: rows.flatMap(({ tally }) => tally ?? []),
    mine: rows.flatMap(({ mine, tally }) => (mine && tally) || []),
  };
  const theory = showTheory || teaches(caller, assignment.class);
  return { game, ...gameCalled(game).pooling.summarise(rules as object, tallies, theory) };
}

/** Works out from the attempts what `standings` keeps for a preset's board. */
export function boardOf({ id, classId, game: gameId }: Assignment, metric: Metric): Leaderboard {
  const game = gameCalled(gameId);
  checkMetric(game, metric);
  const lowFirst = lowIsGood(game, metric) ? mark(metric) : Prisma.sql`0 - ${mark(metric)}`;
  const sort = Prisma.sql`sort_of(${metric}::text, count(*)::int, min(value), sum(value))`;
  const rows = Prisma.sql`
    SELECT ${sort} AS sort, band_of(${sort}) AS band, player_id, count(*)::int AS games
    FROM (SELECT player_id, ${lowFirst} AS value FROM attempts WHERE assignment_id = ${id}::uuid) AS marked
    WHERE value IS NOT NULL GROUP BY player_id`;
  return { game, metric, classId, rows };
}
