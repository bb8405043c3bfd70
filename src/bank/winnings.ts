import { Injectable } from '@nestjs/common';
import type { RelatedRows } from '../commits/related-rows.js';
import { finishesGame, isRanked, type Commit } from '../sessions/session.js';
import { CommitWriter, type RowSource } from '../sessions/store/commit-writer.js';

/** Pays a ranked game's scores into its players' banks. */
@Injectable()
export class Winnings implements RowSource {
  constructor(writer: CommitWriter) {
    writer.addSource(this);
  }

  listRows(commit: Commit): RelatedRows {
    const { id, game, seats, result, updatedAt } = commit.session;
    if (!finishesGame(commit) || !isRanked(commit.session) || !game.score.banked) return {};
    return {
      bankEntries: seats.flatMap(({ seat, playerId }) =>
        playerId ? { sessionId: id, playerId, amount: result!.scores[seat]!, at: updatedAt } : [],
      ),
    };
  }
}
