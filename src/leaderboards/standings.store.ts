import { Injectable } from '@nestjs/common';
import { MOST_PARKED } from '../domain/marks.js';
import { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';

/** The rows that are ranked against each other. */
export interface Board {
  /** Gives `sort`, `band`, `player_id`, `games` and `error`. The first two are null until a player has enough games for a mean. */
  rows: Prisma.Sql;
  /** If set, only these players are on the board, under these names. */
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

export const standingsOn = (name: string): Prisma.Sql =>
  Prisma.sql`SELECT sort, band, player_id, games, NULL::float8 AS error FROM standings WHERE board = ${name}`;

/** The lower bound leaves out nulls, and keeps a count in that column's index: without it the planner reads the whole table. */
function rowsOf({ rows, entrants, parked }: Board, by: 'sort' | 'band' = 'sort'): Prisma.Sql {
  const where = [Prisma.sql`${Prisma.raw(by)} > -1e18::bigint`];
  if (entrants) where.push(Prisma.sql`player_id = ANY (${entrants.map(({ playerId }) => playerId)}::uuid[])`);
  if (parked.length) where.push(Prisma.sql`player_id <> ALL (${parked}::uuid[])`);
  return Prisma.sql`(SELECT * FROM (${rows}) AS every WHERE ${Prisma.join(where, ' AND ')}) AS board`;
}

@Injectable()
export class StandingsStore {
  constructor(private readonly db: Database) {}

  page(board: Board, after: Place | undefined, limit: number): Promise<Row[]> {
    const start = after
      ? Prisma.sql`WHERE (sort, player_id) > (${after.sort}::float8, ${after.playerId}::uuid)`
      : Prisma.empty;
    return this.ranked(
      board,
      Prisma.sql`SELECT * FROM ${rowsOf(board)} ${start} ORDER BY sort, player_id LIMIT ${limit}`,
    );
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
    const rows = rowsOf(board);
    const mine = Prisma.sql`((SELECT sort FROM ${rows} WHERE player_id = ${playerId}::uuid), ${playerId}::uuid)`;
    return this.ranked(
      board,
      Prisma.sql`
        (SELECT * FROM ${rows} WHERE (sort, player_id) < ${mine} ORDER BY sort DESC, player_id DESC LIMIT ${each})
        UNION ALL
        (SELECT * FROM ${rows} WHERE (sort, player_id) >= ${mine} ORDER BY sort, player_id LIMIT ${each + 1})`,
    );
  }

  /**
   * Ranks a run of neighbouring rows by counting those above its head: whole bands first, whose index is a tenth of
   * the size. It is one statement, so a game that ends meanwhile cannot set rows and ranks at odds.
   */
  private ranked(board: Board, run: Prisma.Sql): Promise<Row[]> {
    const rows = rowsOf(board);
    return this.db.$queryRaw<Row[]>`
      WITH run AS (${run}), head AS (SELECT * FROM run ORDER BY sort, player_id LIMIT 1)
      SELECT sort, player_id AS "playerId", games, external_id AS "externalId", error, name, (
        (SELECT count(*) FROM ${rowsOf(board, 'band')} WHERE band < (SELECT band FROM head))
        + (SELECT count(*) FROM ${rows} WHERE sort >= (SELECT band FROM head) AND sort < (SELECT sort FROM head))
        + CASE WHEN sort = (SELECT sort FROM head) THEN 0 ELSE (
          SELECT count(*) FROM ${rows} WHERE sort = (SELECT sort FROM head) AND player_id < (SELECT player_id FROM head)
        ) END
        + rank() OVER (ORDER BY sort)
      )::int AS rank
      FROM run JOIN players ON id = player_id ORDER BY sort, player_id`;
  }
}
