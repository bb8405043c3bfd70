import type { Cell, Play } from '../../../lessons/teaching.js';
import { sum } from '../../../numbers.js';
import type { Event } from '../play.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';

export const COLUMNS = ['round', 'mean', 'offer', 'dealt', 'winnings', 'heldBoxPrize'];

const inUnits = (cents: number | null | undefined): Cell =>
  typeof cents === 'number' ? Math.round(cents) / 100 : null;

/** One for each offer. The view keeps the held box's prize secret until the game is over. */
export function rows({ prizes }: Rules, { events, view, result }: Play<Event, View>, seat: number): Cell[][] {
  const held = view.boxes.find(({ box }) => box === view.heldBox);
  const ending = [inUnits(result?.scores[seat]), inUnits(held?.prize)];
  const offers: Cell[][] = [];
  let [total, left] = [sum(prizes), prizes.length];
  for (const [index, event] of events.entries()) {
    if (event.type === 'opened') [total, left] = [total - event.prize, left - 1];
    if (event.type !== 'offered') continue;
    const dealt = events[index + 1] ? events[index + 1]!.type === 'accepted' : null;
    offers.push([offers.length + 1, inUnits(total / left), inUnits(event.offer), dealt, ...ending]);
  }
  return offers;
}
