import { takesOffer, type CustomStrategy } from '../custom-strategy.js';
import { listRoundEnds } from '../rounds.js';
import type { Rules } from '../rules.js';
import { tabulateOffers, findLowestBit, NO_OFFER } from './induction.js';
import { ScoreTally } from './tally.js';

/** A strategy followed through every set of prizes that can be left. A set is a number with one bit for each prize. */
export interface StrategyTrace {
  /** By set, how many prizes it has. */
  sizes: Uint8Array;
  /** By set, the banker's offer, or `NO_OFFER` if it does not end a round. */
  offers: Float64Array;
  /** By set, the chance that the game comes to it. */
  chances: Float64Array;
  /** Whether the strategy takes an offer with this set left. */
  deals(set: number): boolean;
}

/** The rules must have at most `MAX_PRIZES`. */
export function followStrategy(rules: Rules, strategy: CustomStrategy): StrategyTrace {
  const { sizes, offers } = tabulateOffers(rules, rules.prizes);
  const ends = listRoundEnds(rules);
  const roundBySize = new Uint8Array(rules.prizes.length + 1);
  for (const [index, { left }] of ends.entries()) roundBySize[left] = index + 1;
  const deals = (set: number): boolean =>
    offers[set] !== NO_OFFER && takesOffer(strategy, roundBySize[sizes[set]!]!, offers[set]!);

  const fewest = ends.at(-1)!.left;
  const chances = new Float64Array(sizes.length);
  chances[sizes.length - 1] = 1;
  // Counting down meets every set before its subsets. Each prize is as likely as any other to be revealed next.
  for (let set = sizes.length - 1; set > 0; set--) {
    if (!chances[set] || sizes[set] === fewest || deals(set)) continue;
    const share = chances[set]! / sizes[set]!;
    for (let rest = set; rest > 0; rest &= rest - 1) chances[set ^ (rest & -rest)]! += share;
  }
  return { sizes, offers, chances, deals };
}

/** Visits each way for the game to end, with what is won and its chance. */
export function visitOutcomes(
  rules: Rules,
  trace: StrategyTrace,
  visit: (winnings: number, chance: number) => void,
): void {
  const { sizes, offers, chances } = trace;
  const fewest = listRoundEnds(rules).at(-1)!.left;
  for (let set = 1; set < sizes.length; set++) {
    const chance = chances[set]!;
    if (!chance) continue;
    if (trace.deals(set)) visit(offers[set]!, chance);
    else if (sizes[set] === fewest)
      for (let rest = set; rest > 0; rest &= rest - 1) visit(rules.prizes[findLowestBit(rest)]!, chance / fewest);
  }
}

/** A tally with room for whatever any strategy can win. */
export function createWinningsTally({ prizes, offerPercents }: Rules): ScoreTally {
  return new ScoreTally(0, (prizes.at(-1)! * Math.max(100, ...offerPercents)) / 100);
}

export function tallyOutcomes(rules: Rules, trace: StrategyTrace): ScoreTally {
  const tally = createWinningsTally(rules);
  visitOutcomes(rules, trace, (winnings, chance) => tally.add(winnings, chance));
  return tally;
}
