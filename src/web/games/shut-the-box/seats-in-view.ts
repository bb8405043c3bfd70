import type { BoardScene } from './lines.js';

/**
 * The two seats to show where there is no room for all: the current one, so that its last roll can be read, and the
 * next that can move. A seat of this device's player comes before anyone else's.
 */
export function chooseSeatsInView({ seats, legalMoves }: BoardScene, current: number, playerId?: string): number[] {
  if (seats.length <= 2) return seats.map(({ seat }) => seat);
  const others = [...seats.slice(current + 1), ...seats.slice(0, current)];
  const movers = others.filter(({ seat }) => legalMoves.some((move) => move.seat === seat));
  const next = movers.find((seat) => seat.playerId === playerId) ?? movers[0] ?? others[0]!;
  // Even seats keep to one side and odd seats to the other, so that a board does not jump when its turn begins.
  return [current, next.seat].sort((one, other) => (one % 2) - (other % 2) || one - other);
}
