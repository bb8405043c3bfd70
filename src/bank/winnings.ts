import { Injectable } from '@nestjs/common';
import { Prisma } from '../generated/prisma/client.js';
import { rowsFrom } from '../platform/database/sql.js';
import { finishes, isRanked, type Commit } from '../sessions/session.js';
import { CommitWriter, IS_STORED, type Consequence } from '../sessions/store/commit-writer.js';

/** Pays a ranked game's scores into its players' banks. */
@Injectable()
export class Winnings implements Consequence {
  constructor(writer: CommitWriter) {
    writer.add(this);
  }

  writesAfter(commits: Commit[]): Prisma.Sql[] {
    const entries = commits
      .filter((commit) => finishes(commit) && isRanked(commit.session) && commit.session.game.score.banked)
      .flatMap(({ session: { id, seats, result, updatedAt } }) =>
        seats.flatMap(({ seat, playerId }) =>
          playerId ? { sessionId: id, playerId, amount: result!.scores[seat]!, at: updatedAt } : [],
        ),
      );
    if (!entries.length) return [];
    const columns = Prisma.sql`"sessionId" uuid, "playerId" uuid, amount bigint, at timestamp`;
    const rows = rowsFrom(entries, columns, IS_STORED);
    return [Prisma.sql`INSERT INTO bank_entries (session_id, player_id, amount, at) ${rows}`];
  }
}
