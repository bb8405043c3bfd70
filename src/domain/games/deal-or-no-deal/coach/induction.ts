import { listRoundEnds } from '../rounds.js';
import { computeOffer, type Rules } from '../rules.js';
import type { Utility } from './utility.js';

/** Each further prize doubles the time and the memory, which here is 17 MB. */
export const MAX_PRIZES = 20;

export const NO_OFFER = -1;

export const findLowestBit = (set: number): number => 31 - Math.clz32(set & -set);

/**
 * Prepares to value declining an offer and then playing best, for any utility. A set of prizes is a number with one bit
 * for each, so counting up meets every set after its subsets.
 */
export function solveBackwards(rules: Rules, prizes: number[]): (utility: Utility) => number {
  const all = 2 ** prizes.length - 1;
  const fewest = listRoundEnds(rules).at(-1)!.left;
  const { sizes, offers } = tabulateOffers(rules, prizes);
  const values = new Float64Array(all + 1);
  return (utility) => {
    const ofPrize = Float64Array.from(prizes, (prize) => utility.of(prize));
    for (let set = 1; set <= all; set++) {
      const size = sizes[set]!;
      if (size < fewest) continue;
      // Each prize is as likely as any other to be revealed next or, after the last offer, to be won.
      let total = 0;
      for (let rest = set; rest > 0; rest &= rest - 1) {
        total += size === fewest ? ofPrize[findLowestBit(rest)]! : values[set ^ (rest & -rest)]!;
      }
      values[set] = offers[set] === NO_OFFER ? total / size : Math.max(total / size, utility.of(offers[set]!));
    }
    return utility.sureAmount(values[all]!);
  };
}

export function tabulateOffers(rules: Rules, prizes: number[]): { sizes: Uint8Array; offers: Float64Array } {
  const laterEnds = listRoundEnds(rules).filter(({ left }) => left < prizes.length);
  const percents = new Map(laterEnds.map(({ left, percent }) => [left, percent]));
  const sizes = new Uint8Array(2 ** prizes.length);
  const totals = new Float64Array(sizes.length);
  for (let set = 1; set < sizes.length; set++) {
    sizes[set] = sizes[set & (set - 1)]! + 1;
    totals[set] = totals[set & (set - 1)]! + prizes[findLowestBit(set)]!;
  }
  // Each offer takes its total's place, to save memory.
  const offers = totals;
  for (let set = 1; set < sizes.length; set++) {
    const percent = percents.get(sizes[set]!);
    offers[set] = percent ? computeOffer(percent, totals[set]!, sizes[set]!) : NO_OFFER;
  }
  return { sizes, offers };
}
