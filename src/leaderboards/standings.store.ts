import { Injectable } from '@nestjs/common';
import { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';

/** Which standings are ranked against each other. */
export interface Board {
  name: string;
}

/** A place in a board's fixed order. */
export interface Place {
  sort: number;
  playerId: string;
}

export interface Row extends Place {
  rank: number;
  name: string;
  games: number;
}

/** Every query reads a board through this. `sort` is null until a player has enough games for an average. */
const rowsOf = ({ name }: Board): Prisma.Sql => Prisma.sql`
  (SELECT sort, player_id, games FROM standings WHERE board = ${name} AND sort IS NOT NULL) AS board`;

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
   * Ranks a run of neighbouring rows by counting, in the index, those above its head. It is one statement, so a game
   * that ends meanwhile cannot set rows and ranks at odds.
   */
  private ranked(board: Board, run: Prisma.Sql): Promise<Row[]> {
    const rows = rowsOf(board);
    return this.db.$queryRaw<Row[]>`
      WITH run AS (${run}), head AS (SELECT * FROM run ORDER BY sort, player_id LIMIT 1)
      SELECT sort, player_id AS "playerId", games, (SELECT name FROM players WHERE id = player_id), (
        (SELECT count(*) FROM ${rows} WHERE sort < (SELECT sort FROM head))
        + CASE WHEN sort = (SELECT sort FROM head) THEN 0 ELSE (
          SELECT count(*) FROM ${rows} WHERE sort = (SELECT sort FROM head) AND player_id < (SELECT player_id FROM head)
        ) END
        + rank() OVER (ORDER BY sort)
      )::int AS rank
      FROM run ORDER BY sort, player_id`;
  }
}
