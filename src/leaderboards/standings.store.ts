import { Injectable } from '@nestjs/common';
import type { Game } from '../domain/game.js';
import { isMean, lowIsGood, MOST_UNFINISHED_FOR_A_MEAN } from '../domain/metrics.js';
import { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import type { AssignmentSource, Leaderboard, PresetSource } from './leaderboard.js';

/** A leaderboard, with the players who are left off it because they have too many unfinished games. */
export interface FilteredBoard extends Leaderboard {
  excludedIds: string[];
}

/** A position in a board's order. `sort` is the metric's value, negated where high is good, so that low always leads. */
export interface BoardPosition {
  sort: number;
  playerId: string;
}

export interface RankedRow extends BoardPosition {
  rank: number;
  name: string;
  externalId: string | null;
  games: number;
  /** The mean's standard error, where it is known. */
  error: number | null;
}

/** Reads leaderboards. A whole class reads one all through a contest, so the statements go straight to the pool. */
@Injectable()
export class StandingsStore {
  constructor(private readonly db: Database) {}

  readPage(board: FilteredBoard, after: BoardPosition | undefined, limit: number): Promise<RankedRow[]> {
    const start = after
      ? Prisma.sql`WHERE (sort, player_id) > (${after.sort}::float8, ${after.playerId}::uuid)`
      : Prisma.empty;
    return this.rankRows(board, Prisma.sql`SELECT * FROM board ${start} ORDER BY sort, player_id LIMIT ${limit}`);
  }

  /** Reads a player's row with up to `each` rows on either side, or nothing if the player is not on the board. */
  readNeighbours(board: FilteredBoard, playerId: string, each: number): Promise<RankedRow[]> {
    const own = Prisma.sql`((SELECT sort FROM board WHERE player_id = ${playerId}::uuid), ${playerId}::uuid)`;
    return this.rankRows(
      board,
      Prisma.sql`
        (SELECT * FROM board WHERE (sort, player_id) < ${own} ORDER BY sort DESC, player_id DESC LIMIT ${each})
        UNION ALL
        (SELECT * FROM board WHERE (sort, player_id) >= ${own} ORDER BY sort, player_id LIMIT ${each + 1})`,
    );
  }

  /** Counts a player's games on a board, also where they are too few to be ranked. */
  async countGames(board: Leaderboard, playerId: string): Promise<number> {
    const [row] = await this.db.queryDirectly<{ games: number }>(
      Prisma.sql`SELECT games FROM (${selectTotals(board)}) AS totals WHERE player_id = ${playerId}::uuid`,
    );
    return row?.games ?? 0;
  }

  /** A game that is still waiting for players is not counted, because nobody can tell yet whether it is going badly. */
  async findPlayersWithTooManyUnfinished(game: Game, source: PresetSource | AssignmentSource): Promise<string[]> {
    // OFFSET 0 makes the planner look up each session's seats, rather than read the whole table.
    const rows = await this.db.queryDirectly<{ id: string }>(Prisma.sql`
      SELECT player_id AS id
      FROM (${selectSessions(game, source)}) AS s, LATERAL (SELECT player_id FROM seats WHERE session_id = s.id OFFSET 0) AS seat
      WHERE s.status = 'active' AND player_id IS NOT NULL GROUP BY player_id HAVING count(*) > ${MOST_UNFINISHED_FOR_A_MEAN}`);
    return rows.map(({ id }) => id);
  }

  /**
   * `run` selects neighbouring rows from `board`. Rows and ranks are read in one statement, so that they agree even if a
   * game ends meanwhile.
   */
  private rankRows(board: FilteredBoard, run: Prisma.Sql): Promise<RankedRow[]> {
    const { source, entrants } = board;
    const ranked =
      source.kind !== 'assignment' && !entrants
        ? rankLongBoard(board, source.boardName, run)
        : rankShortBoard(board, run);
    return this.db.queryDirectly<RankedRow>(Prisma.sql`
      SELECT sort, player_id AS "playerId", games, external_id AS "externalId", error, name, rank::int
      FROM (${ranked}) AS ranked JOIN players ON id = player_id
      ORDER BY sort, player_id`);
  }
}

/** Selects the `id` and `status` of the sessions that count for the board once they end. */
function selectSessions(game: Game, source: PresetSource | AssignmentSource): Prisma.Sql {
  if (source.kind === 'assignment')
    return Prisma.sql`
      SELECT DISTINCT session_id AS id, (SELECT status FROM sessions WHERE id = session_id)
      FROM attempts WHERE assignment_id = ${source.assignmentId}::uuid AND finished_at IS NULL`;
  return Prisma.sql`
    SELECT id, status FROM sessions
    WHERE site_id IS NOT DISTINCT FROM ${source.siteId}::uuid AND game = ${game.id} AND preset = ${source.preset}
      AND unranked_reasons = '{}'`;
}

/** Selects `sort`, `player_id`, `games` and `error` for each player on the board. */
function selectBoardRows(board: FilteredBoard): Prisma.Sql {
  const { entrants, excludedIds } = board;
  // `sort` is null until a player has enough games for a mean.
  const where = [Prisma.sql`sort IS NOT NULL`];
  if (entrants) where.push(Prisma.sql`player_id = ANY (${entrants.map(({ playerId }) => playerId)}::uuid[])`);
  if (excludedIds.length) where.push(Prisma.sql`player_id <> ALL (${excludedIds}::uuid[])`);
  return Prisma.sql`SELECT * FROM (${selectTotals(board)}) AS every WHERE ${Prisma.join(where, ' AND ')}`;
}

function selectTotals(board: Leaderboard): Prisma.Sql {
  const { source } = board;
  return source.kind === 'assignment' ? selectAttemptTotals(board, source) : selectStandings(source.boardName);
}

/** This is planned each time, because a plan that suits the many short boards would sort the whole of a long one. */
const selectStandings = (boardName: string): Prisma.Sql =>
  Prisma.sql`SELECT sort, band, player_id, games, NULL::float8 AS error FROM standings WHERE board = ${boardName} /* plan each time */`;

function selectAttemptTotals({ game, metric }: Leaderboard, source: AssignmentSource): Prisma.Sql {
  const value = Prisma.sql`(marks ->> ${metric}::text)::float8`;
  const lowFirst = lowIsGood(game, metric) ? value : Prisma.sql`0 - ${value}`;
  // The values are added in a fixed order, so that the last digit, and so each tie, is the same at every reading.
  const sum = Prisma.sql`sum(value ORDER BY value)`;
  const sort = isMean(metric)
    ? Prisma.sql`CASE WHEN count(*) >= ${source.gamesForAMean} THEN ${sum} / count(*) END`
    : Prisma.sql`sort_of(${metric}::text, count(*)::int, min(value), ${sum})`;
  return Prisma.sql`
    SELECT ${sort} AS sort, player_id, count(*)::int AS games, stddev_samp(value ORDER BY value) / sqrt(count(*)) AS error
    FROM (SELECT player_id, ${lowFirst} AS value FROM attempts WHERE assignment_id = ${source.assignmentId}::uuid) AS marked
    WHERE value IS NOT NULL GROUP BY player_id`;
}

/**
 * A site's board may be too long to rank whole. A row's rank is the sum of four counts: the players in better bands, those
 * ahead of the run's first row in its own band, those tied with that row but listed before it, and the rank within the run.
 */
const rankLongBoard = (board: FilteredBoard, boardName: string, run: Prisma.Sql): Prisma.Sql => Prisma.sql`
  WITH board AS NOT MATERIALIZED (${selectBoardRows(board)}), run AS (${run}),
    head AS (SELECT * FROM run ORDER BY sort, player_id LIMIT 1)
  SELECT *, (
      SELECT coalesce(sum(players), 0) FROM (
        SELECT board, band, players FROM band_sizes
        UNION ALL SELECT board, band, players FROM band_changes
        UNION ALL SELECT board, band, -1 FROM standings WHERE player_id = ANY (${board.excludedIds}::uuid[])
      ) AS bands WHERE board = ${boardName} AND band < (SELECT band FROM head)
    )
    + (SELECT count(*) FROM board WHERE sort >= (SELECT band FROM head) AND sort < (SELECT sort FROM head))
    + CASE WHEN sort = (SELECT sort FROM head) THEN 0 ELSE (
      SELECT count(*) FROM board WHERE sort = (SELECT sort FROM head) AND player_id < (SELECT player_id FROM head)
    ) END
    + rank() OVER (ORDER BY sort) AS rank
  FROM run`;

/** The board of a class or an assignment is short enough to rank whole. */
const rankShortBoard = (board: FilteredBoard, run: Prisma.Sql): Prisma.Sql => Prisma.sql`
  WITH board AS MATERIALIZED (SELECT *, rank() OVER (ORDER BY sort) FROM (${selectBoardRows(board)}) AS entered) ${run}`;
