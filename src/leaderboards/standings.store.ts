import { Injectable } from '@nestjs/common';
import { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';

/** A place in a board's fixed order. */
export interface Place {
  sort: number;
  playerId: string;
}

export interface Row extends Place {
  name: string;
  games: number;
}

export type RankedRow = Row & { rank: number };

const at = ({ sort, playerId }: Place): Prisma.Sql => Prisma.sql`(${sort}::float8, ${playerId}::uuid)`;

@Injectable()
export class StandingsStore {
  constructor(private readonly db: Database) {}

  async page(board: string, after: Place | undefined, limit: number): Promise<RankedRow[]> {
    const rows = await this.db.$queryRaw<Row[]>`
      SELECT sort, player_id AS "playerId", games, (SELECT name FROM players WHERE id = player_id)
      FROM standings
      WHERE board = ${board} AND sort IS NOT NULL ${after ? Prisma.sql`AND (sort, player_id) > ${at(after)}` : Prisma.empty}
      ORDER BY sort, player_id LIMIT ${limit}`;
    return ranked(rows, after && rows[0] ? await this.ahead(board, rows[0]) : undefined);
  }

  /** Counts the rows above a place from the index alone. */
  private async ahead(board: string, place: Place): Promise<Ahead> {
    const [ahead] = await this.db.$queryRaw<[Ahead]>`
      SELECT count(*)::int AS above, (count(*) FILTER (WHERE sort < ${place.sort}::float8))::int AS better
      FROM standings WHERE board = ${board} AND (sort, player_id) < ${at(place)}`;
    return ahead;
  }
}

/** How many rows lie above the first of a page, and how many of those are not merely its equals. */
interface Ahead {
  above: number;
  better: number;
}

export const ranked = (rows: Row[], { above, better }: Ahead = { above: 0, better: 0 }): RankedRow[] =>
  rows.map((row) => {
    const firstEqual = rows.findIndex(({ sort }) => sort === row.sort);
    return { ...row, rank: 1 + (firstEqual ? above + firstEqual : better) };
  });
