import { Injectable } from '@nestjs/common';
import { MOST_PARKED } from '../domain/marks.js';
import { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';

/** The rows that are ranked against each other. */
export interface Board {
  /** Gives `sort`, `player_id`, `games` and `error`. The first is null until a player has enough games for a mean. */
  rows: Prisma.Sql;
  /** Set if they are all the `standings` of this name. Such a board may be too long to go through. */
  name?: string;
  /** If set, only these players are on the board. */
  entrants?: { playerId: string; name: string; namesake: number | null }[];
  /** Those who are left off for their unfinished games. */
  parked: string[];
}

/** A place in a board's fixed order. */
export interface Place {
  sort: number;
  playerId: string;
}

export interface Row extends Place {
  rank: number;
  name: string;
  externalId: string | null;
  games: number;
  /** The mean's standard error, where it is known. */
  error: number | null;
}

/** A plan that suits the many short boards would sort the whole of a long one. */
export const standingsOn = (name: string): Prisma.Sql =>
  Prisma.sql`SELECT sort, band, player_id, games, NULL::float8 AS error FROM standings WHERE board = ${name} /* plan each time */`;

function rowsOf({ rows, entrants, parked }: Board): Prisma.Sql {
  const where = [Prisma.sql`sort IS NOT NULL`];
  if (entrants) where.push(Prisma.sql`player_id = ANY (${entrants.map(({ playerId }) => playerId)}::uuid[])`);
  if (parked.length) where.push(Prisma.sql`player_id <> ALL (${parked}::uuid[])`);
  return Prisma.sql`SELECT * FROM (${rows}) AS every WHERE ${Prisma.join(where, ' AND ')}`;
}

/** Ranks a run of neighbouring rows by counting those above its head. Whole bands have been counted already. */
const byBands = (board: Board, run: Prisma.Sql): Prisma.Sql => Prisma.sql`
  WITH board AS NOT MATERIALIZED (${rowsOf(board)}), run AS (${run}),
    head AS (SELECT * FROM run ORDER BY sort, player_id LIMIT 1)
  SELECT *, (
      SELECT coalesce(sum(players), 0) FROM (
        SELECT board, band, players FROM band_sizes
        UNION ALL SELECT board, band, players FROM band_changes
        UNION ALL SELECT board, band, -1 FROM standings WHERE player_id = ANY (${board.parked}::uuid[])
      ) AS bands WHERE board = ${board.name} AND band < (SELECT band FROM head)
    )
    + (SELECT count(*) FROM board WHERE sort >= (SELECT band FROM head) AND sort < (SELECT sort FROM head))
    + CASE WHEN sort = (SELECT sort FROM head) THEN 0 ELSE (
      SELECT count(*) FROM board WHERE sort = (SELECT sort FROM head) AND player_id < (SELECT player_id FROM head)
    ) END
    + rank() OVER (ORDER BY sort) AS rank
  FROM run`;

const whole = (board: Board, run: Prisma.Sql): Prisma.Sql => Prisma.sql`
  WITH board AS MATERIALIZED (SELECT *, rank() OVER (ORDER BY sort) FROM (${rowsOf(board)}) AS entered) ${run}`;

@Injectable()
export class StandingsStore {
  constructor(private readonly db: Database) {}

  page(board: Board, after: Place | undefined, limit: number): Promise<Row[]> {
    const start = after
      ? Prisma.sql`WHERE (sort, player_id) > (${after.sort}::float8, ${after.playerId}::uuid)`
      : Prisma.empty;
    return this.ranked(board, Prisma.sql`SELECT * FROM board ${start} ORDER BY sort, player_id LIMIT ${limit}`);
  }

  /** The players with too many games under way among these sessions. One that still waits for players has shown no luck. */
  async parkedAmong(sessions: Prisma.Sql): Promise<string[]> {
    const rows = await this.db.$queryRaw<{ id: string }[]>`
      SELECT player_id AS id FROM (${sessions}) AS s, LATERAL (SELECT player_id FROM seats WHERE session_id = s.id OFFSET 0) AS seat
      WHERE s.status = 'active' AND player_id IS NOT NULL GROUP BY player_id HAVING count(*) > ${MOST_PARKED}`;
    return rows.map(({ id }) => id);
  }

  /** A player's row with up to `each` rows on either side, or nothing if they have none. */
  around(board: Board, playerId: string, each: number): Promise<Row[]> {
    const mine = Prisma.sql`((SELECT sort FROM board WHERE player_id = ${playerId}::uuid), ${playerId}::uuid)`;
    return this.ranked(
      board,
      Prisma.sql`
        (SELECT * FROM board WHERE (sort, player_id) < ${mine} ORDER BY sort DESC, player_id DESC LIMIT ${each})
        UNION ALL
        (SELECT * FROM board WHERE (sort, player_id) >= ${mine} ORDER BY sort, player_id LIMIT ${each + 1})`,
    );
  }

  /** `run` chooses neighbouring rows of `board`. It is one statement, so a game that ends meanwhile cannot set rows and ranks at odds. */
  private ranked(board: Board, run: Prisma.Sql): Promise<Row[]> {
    return this.db.$queryRaw<Row[]>`
      SELECT sort, player_id AS "playerId", games, external_id AS "externalId", error, name, rank::int
      FROM (${(board.name ? byBands : whole)(board, run)}) AS ranked JOIN players ON id = player_id
      ORDER BY sort, player_id`;
  }
}
