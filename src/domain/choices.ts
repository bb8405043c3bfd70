import type { ChoiceCosts, ChoiceRecord } from './coach.js';
import type { Typed } from './game.js';
import type { Seat, Table } from './table.js';

/** By seat. Null for a bot, and where the rules leave nothing to choose. */
export type ChoiceRecords = (ChoiceRecord | null)[];

export const NO_CHOICES: ChoiceCosts = { cost: 0, worstCost: 0, mattered: 0, accuracySum: 0 };

export const withChoice = (before: ChoiceCosts, cost: number, worstCost: number): ChoiceCosts => ({
  cost: before.cost + cost,
  worstCost: before.worstCost + worstCost,
  mattered: before.mattered + (worstCost ? 1 : 0),
  accuracySum: before.accuracySum + (worstCost ? 100 * Math.max(0, 1 - cost / worstCost) : 0),
});

export const accuracyOf = ({ mattered, accuracySum }: ChoiceCosts): number | null =>
  mattered ? accuracySum / mattered : null;

export const followChoices = (
  { game, rules, seats }: Pick<Table, 'game' | 'rules' | 'seats'>,
  before: ChoiceRecords,
  events: Typed[],
): ChoiceRecords =>
  seats.map(({ kind, seat }) =>
    kind === 'bot' ? null : (game.coach.followChoices?.(rules, before[seat] ?? null, seat, events) ?? null),
  );

/** The seats of a game that has just ended. One that was given up has no accuracy. */
export const withAccuracies = (seats: Seat[], records: ChoiceRecords): Seat[] =>
  seats.map((seat) => {
    const record = records[seat.seat];
    const stayed = seat.outcome === 'completed' || seat.outcome === 'cut-short';
    return record && stayed ? { ...seat, accuracy: accuracyOf(record.counted) } : seat;
  });
