import { Injectable } from '@nestjs/common';
import type { Metric } from '../domain/game.js';
import { Prisma } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { rowsFrom } from '../platform/database/sql.js';
import { Settings } from '../platform/settings.js';
import { finishes, isRanked, type Commit, type Session } from '../sessions/session.js';
import { CommitWriter, IS_STORED, type Consequence } from '../sessions/store/commit-writer.js';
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

  writesAfter(commits: Commit[], db: Transaction): Promise<Prisma.Sql[]> {
    return this.adding(commits.filter(finishes), db);
  }

  writesAfterDecisions(session: Session, db: Transaction): Promise<Prisma.Sql[]> {
    return this.adding([{ session, countsAt: session.finishedAt! }], db, 'decisions');
  }

  private async adding(
    games: Pick<Commit, 'session' | 'countsAt'>[],
    db: Transaction,
    only?: Metric,
  ): Promise<Prisma.Sql[]> {
    const ranked = games.filter(({ session }) => isRanked(session));
    const sites = new Map<string | null, ZonedSite>();
    for (const id of new Set(ranked.map(({ session }) => session.siteId)))
      sites.set(id, await siteWith(id, db, this.settings));
    const gains = ranked.flatMap(({ session, countsAt = session.updatedAt }) =>
      standingsFrom(session, { preset: session.preset, site: sites.get(session.siteId)!, at: countsAt })
        .filter(({ metric }) => metric === (only ?? metric))
        .map((gain) => ({ ...gain, sessionId: session.id })),
    );
    if (!gains.length) return [];
    const columns = Prisma.sql`"sessionId" uuid, "playerId" uuid, board text, metric text, value float8`;
    const rows = rowsFrom(gains, columns, IS_STORED);
    return [
      Prisma.sql`
        INSERT INTO standings AS old (player_id, board, metric, games, lowest, sum)
        SELECT "playerId", board, metric, count(*), min(value), sum(value) FROM ${rows} AS gain
        GROUP BY 1, 2, 3 ORDER BY 1, 2
        ON CONFLICT (player_id, board) DO UPDATE
        SET games = old.games + excluded.games, lowest = least(old.lowest, excluded.lowest), sum = old.sum + excluded.sum`,
    ];
  }
}
