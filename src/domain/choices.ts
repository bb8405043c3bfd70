import type { ChoiceCosts, ChoiceRecord } from './coach.js';
import type { Typed } from './game.js';
import type { Seat, Table } from './table.js';

/** By seat. Null for a bot, and where the rules leave nothing to choose. */
export type ChoiceRecords = (ChoiceRecord | null)[];

export const NO_CHOICES: ChoiceCosts = { cost: 0, worstCost: 0, mattered: 0, accuracySum: 0 };

export const addChoice = (before: ChoiceCosts, cost: number, worstCost: number): ChoiceCosts => ({
  cost: before.cost + cost,
  worstCost: before.worstCost + worstCost,
  mattered: before.mattered + (worstCost ? 1 : 0),
  accuracySum: before.accuracySum + (worstCost ? 100 * Math.max(0, 1 - cost / worstCost) : 0),
});

export const computeAccuracy = ({ mattered, accuracySum }: ChoiceCosts): number | null =>
  mattered ? accuracySum / mattered : null;

export const followChoices = (
  { game, rules, seats }: Pick<Table, 'game' | 'rules' | 'seats'>,
  before: ChoiceRecords,
  events: Typed[],
): ChoiceRecords =>
  seats.map(({ kind, seat }) =>
    kind === 'bot' ? null : (game.coach.followChoices?.(rules, before[seat] ?? null, seat, events) ?? null),
  );

/** The seats after a change of the table, with what any resignation cost and, at the end, how well each player chose. */
export function addVerdicts(before: Table, after: Table, records: ChoiceRecords): Seat[] {
  if (before.result || after.seats === before.seats) return after.seats;
  const { game, rules, state } = before;
  return after.seats.map((seat) => {
    if (seat.kind === 'bot') return seat;
    const stayed = seat.outcome === 'completed' || seat.outcome === 'cut-short';
    const resigns = seat.outcome && !stayed && !before.seats[seat.seat]!.outcome;
    const givenUp = resigns ? game.coach.resignationCost?.(rules, game.view(rules, state), seat.seat) : seat.decisions;
    if (!after.result) return { ...seat, decisions: givenUp };
    const counted = records[seat.seat]?.counted ?? NO_CHOICES;
    // A game that was given up has no accuracy.
    if (stayed) return { ...seat, accuracy: computeAccuracy(counted), decisions: counted.cost };
    return { ...seat, decisions: typeof givenUp === 'number' ? givenUp + counted.cost : null };
  });
}
