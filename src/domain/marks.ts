import type { Game, Metric } from './game.js';
import type { Seat, Table } from './table.js';

/** What one finished game adds to one metric for one player. */
export interface Mark {
  playerId: string;
  metric: Metric;
  value: number;
}

export const lowIsGood = (game: Game, _metric: Metric): boolean => game.scoredIn === 'points';

export function marksOf(table: Table): Mark[] {
  return table.seats.flatMap((seat) =>
    table.game.metrics.flatMap((metric) => {
      const value = valueOf(table, seat, metric);
      return seat.playerId && value !== null ? [{ playerId: seat.playerId, metric, value }] : [];
    }),
  );
}

function valueOf({ game, rules, seats, result }: Table, { seat }: Seat, _metric: Metric): number | null {
  return result && game.scoresCompare(rules, seats.length) ? result.scores[seat]! : null;
}
