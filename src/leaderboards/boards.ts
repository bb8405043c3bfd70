import type { StandingGainRow } from '../commits/related-rows.js';
import type { Game, Metric } from '../domain/game.js';
import { lowIsGood, listMetricValues } from '../domain/metrics.js';
import type { Table } from '../domain/table.js';
import type { ZonedSite } from '../sites/site-rows.js';
import { findLocalDay, formatPeriodName, PERIODS } from './periods.js';

export const formatBoardName = (site: ZonedSite, game: Game, preset: string, metric: Metric, period: string): string =>
  [site.id ?? 'public', game.id, preset, metric, period].join('/');

/** Turns a value into its stored form, in which low always leads, and back again. */
export const negateIfHighIsGood = (game: Game, metric: Metric, value: number): number =>
  lowIsGood(game, metric) ? value : 0 - value;

/** What a finished ranked game adds to each board, in the periods that hold the moment `at`. */
export function listStandingGains(
  table: Table,
  { preset, site, at }: { preset: string; site: ZonedSite; at: Date },
): StandingGainRow[] {
  const day = findLocalDay(at, site.timeZone);
  const periods = PERIODS.map((period) => formatPeriodName(period, day));
  return listMetricValues(table).flatMap(({ playerId, metric, value }) =>
    periods.map((period) => ({
      playerId,
      metric,
      board: formatBoardName(site, table.game, preset, metric, period),
      value: negateIfHighIsGood(table.game, metric, value),
    })),
  );
}
