import { sum } from '../../numbers.js';
import type { Pooling } from '../../pooling.js';
import type { Event } from './play.js';
import type { Rules } from './rules.js';
import type { View } from './state.js';

interface Payout {
  winnings: number;
  heldBoxPrize: number;
}

/** A game that was played to its end. */
interface Tally extends Payout {
  offers: number[];
  dealt: boolean;
}

export interface Summary {
  games: number;
  rounds: { round: number; offers: number; meanOffer: number | null; deals: number }[];
  winnings: Payout[];
}

export const pooling: Pooling<Rules, Event, View, Tally, Summary> = {
  tally(_rules, before, seat, { events, view, result }) {
    if (before || !result?.winners.includes(seat)) return before;
    return {
      offers: view.offers,
      dealt: events.some(({ type }) => type === 'accepted'),
      winnings: result.scores[seat]!,
      heldBoxPrize: view.boxes[view.heldBox! - 1]!.prize!,
    };
  },

  summarise: ({ schedule }, { all }) => ({
    games: all.length,
    rounds: schedule.map((_, index) => {
      const offers = all.flatMap(({ offers }) => offers[index] ?? []);
      return {
        round: index + 1,
        offers: offers.length,
        meanOffer: offers.length ? Math.round(sum(offers) / offers.length) : null,
        deals: all.filter(({ offers, dealt }) => dealt && offers.length === index + 1).length,
      };
    }),
    // Sorted, so that the order tells nothing of who won what.
    winnings: all
      .map(({ winnings, heldBoxPrize }) => ({ winnings, heldBoxPrize }))
      .sort((a, b) => a.winnings - b.winnings || a.heldBoxPrize - b.heldBoxPrize),
  }),
};
