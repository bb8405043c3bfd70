import type { Game, Metric } from '../domain/game.js';
import { lowIsGood, marksOf, type Mark } from '../domain/marks.js';
import type { Table } from '../domain/table.js';

export const boardName = (game: Game, preset: string, metric: Metric): string =>
  ['public', game.id, preset, metric, 'all'].join('/');

/** Turns a value into its stored form, in which low always leads, and back again. */
export const lowFirst = (game: Game, metric: Metric, value: number): number =>
  lowIsGood(game, metric) ? value : 0 - value;

/** What a finished ranked game adds to each board. */
export const standingsFrom = (
  table: Table,
  { preset }: { preset: string; site: { id: string | null; timeZone: string }; at: Date },
): (Mark & { board: string })[] =>
  marksOf(table).map(({ playerId, metric, value }) => ({
    playerId,
    metric,
    board: boardName(table.game, preset, metric),
    value: lowFirst(table.game, metric, value),
  }));
