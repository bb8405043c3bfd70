import { Injectable } from '@nestjs/common';
import type { RelatedRows } from '../commits/related-rows.js';
import type { Transaction } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { finishesGame, isRanked, type Commit } from '../sessions/session.js';
import { CommitWriter, type RowSource } from '../sessions/store/commit-writer.js';
import { requireSite } from '../sites/site-rows.js';
import { listStandingGains } from './boards.js';

/** Adds each ranked game to its players' standings, as it ends. */
@Injectable()
export class Standings implements RowSource {
  constructor(
    private readonly settings: Settings,
    writer: CommitWriter,
  ) {
    writer.addSource(this);
  }

  async listRows(commit: Commit, db: Transaction): Promise<RelatedRows> {
    const { session, countsAt = session.updatedAt } = commit;
    if (!finishesGame(commit) || !isRanked(session)) return {};
    const site = await requireSite(session.siteId, db, this.settings);
    return { standingGains: listStandingGains(session, { preset: session.preset, site, at: countsAt }) };
  }
}
