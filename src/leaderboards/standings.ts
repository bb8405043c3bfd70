import { Injectable } from '@nestjs/common';
import type { Metric } from '../domain/game.js';
import type { Transaction } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { finishes, isRanked, type Commit, type Session } from '../sessions/session.js';
import { CommitWriter, type Consequence } from '../sessions/store/commit-writer.js';
import { siteWith, type ZonedSite } from '../sites/site-rows.js';
import { standingsFrom } from './boards.js';

/** Adds each ranked game to its players' rows, as it ends. */
@Injectable()
export class Standings implements Consequence {
  constructor(
    private readonly settings: Settings,
    writer: CommitWriter,
  ) {
    writer.add(this);
  }

  follows(commit: Commit): boolean {
    return finishes(commit) && isRanked(commit.session);
  }

  write(tx: Transaction, commits: Commit[]): Promise<void> {
    return this.add(tx, commits);
  }

  async addDecisions(tx: Transaction, session: Session): Promise<void> {
    if (isRanked(session)) await this.add(tx, [{ session, countsAt: session.finishedAt! }], 'decisions');
  }

  private async add(tx: Transaction, games: Pick<Commit, 'session' | 'countsAt'>[], only?: Metric): Promise<void> {
    const sites = new Map<string | null, ZonedSite>();
    for (const id of new Set(games.map(({ session }) => session.siteId)))
      sites.set(id, await siteWith(id, tx, this.settings));
    const gains = games
      .flatMap(({ session, countsAt = session.updatedAt }) =>
        standingsFrom(session, { preset: session.preset, site: sites.get(session.siteId)!, at: countsAt }),
      )
      .filter(({ metric }) => metric === (only ?? metric));
    await tx.$executeRaw`
      INSERT INTO standings AS old (player_id, board, metric, games, lowest, sum)
      SELECT "playerId", board, metric, count(*), min(value), sum(value)
      FROM json_to_recordset(${JSON.stringify(gains)}::json) AS s ("playerId" uuid, board text, metric text, value float8)
      GROUP BY 1, 2, 3 ORDER BY 1, 2
      ON CONFLICT (player_id, board) DO UPDATE
      SET games = old.games + excluded.games, lowest = least(old.lowest, excluded.lowest), sum = old.sum + excluded.sum`;
  }
}
