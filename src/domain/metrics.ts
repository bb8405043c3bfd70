import type { Game, Metric } from './game.js';
import type { Seat, Table } from './table.js';

/** What one finished game adds to one metric for one player. */
export interface MetricValue {
  playerId: string;
  metric: Metric;
  value: number;
}

export const lowIsGood = (game: Game, metric: Metric): boolean =>
  metric === 'decisions' || (game.score.best === 'low' && metric !== 'wins' && metric !== 'accuracy');

export const isMean = (metric: Metric): boolean => ['average', 'accuracy', 'decisions'].includes(metric);

/**
 * How many games a player needs before their mean is ranked. The SQL function `sort_of` has the same number, so change
 * both.
 */
export const GAMES_FOR_A_MEAN = 5;

/** With more unfinished games than this, a player's mean is not ranked, since they could be leaving out the bad ones. */
export const MOST_UNFINISHED_FOR_A_MEAN = 3;

export function listMetricValues(table: Table): MetricValue[] {
  return table.seats.flatMap((seat) =>
    table.game.metrics.flatMap((metric) => {
      const value = computeMetricValue(table, seat, metric);
      return seat.playerId && value !== null ? [{ playerId: seat.playerId, metric, value }] : [];
    }),
  );
}

function computeMetricValue(
  { game, rules, seats, result }: Table,
  { seat, outcome, accuracy, decisions }: Seat,
  metric: Metric,
): number | null {
  const expired = seats.some(({ outcome }) => outcome === 'expired');
  if (!result || (expired && outcome === 'cut-short')) return null;
  if (metric === 'accuracy') return accuracy ?? null;
  // A game that was cut short does not count. Otherwise a player could sit with bots that win at once, and collect
  // games with no mistakes.
  if (metric === 'decisions') return outcome === 'cut-short' ? null : (decisions ?? null);
  if (metric === 'wins')
    return seats.filter(({ kind }) => kind === 'player').length > 1 ? Number(result.winners.includes(seat)) : null;
  return game.scoresCompare(rules, seats.length) ? result.scores[seat]! : null;
}
