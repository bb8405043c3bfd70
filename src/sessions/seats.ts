import { seatsToMove } from '../domain/table.js';
import { listed } from '../domain/words.js';
import { invalidField, Problem } from '../platform/problem.js';
import type { Session } from './session.js';

/** The seat that a player means: the one they name, or else the only one that makes sense. */
export function seatMeant(
  session: Session,
  playerId: string,
  named: number | undefined,
  act: 'move' | 'resign',
): number {
  if (named !== undefined) {
    const seat = session.seats[named];
    if (seat && seat.playerId !== playerId) throw new Problem('forbidden', `Seat ${named} is not yours`);
    return named;
  }
  const own = session.seats.filter((seat) => seat.playerId === playerId);
  if (own.length === 1) return own[0]!.seat;
  const inPlay = own.filter(({ outcome }) => !outcome).map(({ seat }) => seat);
  const toMove = seatsToMove(session).filter((seat) => inPlay.includes(seat));
  const choices = toMove.length || act === 'move' ? toMove : inPlay;
  if (choices.length > 1) throw invalidField('seat', `Say which seat is to ${act}: ${listed(choices, 'or')}`);
  return choices[0] ?? inPlay[0] ?? own[0]!.seat;
}
