import { Injectable } from '@nestjs/common';
import { Batches } from '../platform/jobs/batches.js';
import { Job } from '../platform/jobs/job.js';
import { Database } from '../platform/database/database.js';

const PAUSE_MS = 10_000;

/** Moves the rows of `band_changes` into the totals in `band_sizes`. Every rank reads both, so the first must stay short. */
@Injectable()
export class BandSizesStore {
  constructor(
    private readonly db: Database,
    private readonly batches: Batches,
  ) {}

  @Job({ pauseMs: PAUSE_MS, firstDelayMs: PAUSE_MS })
  applyBandChanges(): Promise<void> {
    return this.batches.repeat(async (limit) => {
      const [{ count, emptied }] = await this.db.$queryRaw<[{ count: number; emptied: string[] }]>`
        WITH taken AS (
          DELETE FROM band_changes WHERE ctid = ANY (ARRAY(SELECT ctid FROM band_changes LIMIT ${limit} FOR UPDATE SKIP LOCKED))
          RETURNING *
        ), added AS (
          INSERT INTO band_sizes AS old SELECT board, band, sum(players) FROM taken GROUP BY 1, 2 ORDER BY 1, 2
          ON CONFLICT (board, band) DO UPDATE SET players = old.players + excluded.players
          RETURNING *
        )
        SELECT count(*)::int, ARRAY(SELECT DISTINCT board FROM added WHERE players = 0) AS emptied FROM taken`;
      if (emptied.length) await this.db.bandSize.deleteMany({ where: { board: { in: emptied }, players: 0 } });
      return { count };
    });
  }
}
