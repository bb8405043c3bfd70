import { Injectable } from '@nestjs/common';
import type { Transaction } from '../platform/database/database.js';
import { finishes, isRanked, type Commit } from '../sessions/session.js';
import { CommitWriter, type Consequence } from '../sessions/store/commit-writer.js';

/** Pays a ranked game's scores into its players' banks. */
@Injectable()
export class Winnings implements Consequence {
  constructor(writer: CommitWriter) {
    writer.add(this);
  }

  follows(commit: Commit): boolean {
    return finishes(commit) && isRanked(commit.session) && commit.session.game.score.banked;
  }

  write(tx: Transaction, commits: Commit[]): Promise<unknown> {
    const data = commits.flatMap(({ session: { id, seats, result, updatedAt } }) =>
      seats.flatMap(({ seat, playerId }) =>
        playerId ? { sessionId: id, playerId, amount: result!.scores[seat]!, at: updatedAt } : [],
      ),
    );
    return tx.bankEntry.createMany({ data });
  }
}
