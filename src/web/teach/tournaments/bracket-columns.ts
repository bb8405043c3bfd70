import { range } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';

type Match = Pick<Schemas['Match'], 'round' | 'playerIds' | 'winnerId' | 'decidedBy'>;

export interface Slot {
  /** A player who is not known yet is null. */
  playerIds: (string | null)[];
  /** Unset until its round has started. */
  match?: Match;
}

interface Column {
  round: number;
  side: 'start' | 'end' | 'final';
  slots: Slot[];
}

/** From this many rounds on, the names would be too small in one column, so the two halves face each other. */
const TWO_SIDED_ROUNDS = 5;

/** A knockout's bracket, column by column. A winner moves on at once, before the next round is started. */
export function listColumns({ rounds, matches }: { rounds: number; matches: Match[] }): Column[] {
  const listRound = (round: number): Match[] => matches.filter((match) => match.round === round);
  const columns = range(1, rounds).map((round): Column => {
    const [started, before] = [listRound(round), listRound(round - 1)];
    const slots = range(0, 2 ** (rounds - round) - 1).map((place): Slot => {
      const match = started[place];
      return { match, playerIds: match?.playerIds ?? [0, 1].map((side) => before[2 * place + side]?.winnerId ?? null) };
    });
    return { round, side: round === rounds ? 'final' : 'start', slots };
  });
  if (rounds < TWO_SIDED_ROUNDS) return columns;
  const final = columns.pop()!;
  const starts = columns.map((column) => ({ ...column, slots: column.slots.slice(0, column.slots.length / 2) }));
  const ends = columns.map(({ round, slots }): Column => ({
    round,
    side: 'end',
    slots: slots.slice(slots.length / 2),
  }));
  return [...starts, final, ...ends.reverse()];
}
