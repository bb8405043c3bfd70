import { sum } from '../../numbers.js';
import { computeOffer, type Rules } from './rules.js';

interface RoundEnd {
  /** How many prizes are unrevealed, counting those in no box. */
  left: number;
  percent: number;
}

export const listRoundEnds = ({ prizes, schedule, offerPercents }: Rules): RoundEnd[] =>
  offerPercents.map((percent, round) => ({ left: prizes.length - sum(schedule.slice(0, round + 1)), percent }));

/** The offer with these prizes left, if they end a round: the one given, or else the banker's. Null says that none stands. */
export function getStandingOffer(rules: Rules, prizes: number[], { offer }: { offer?: number | null }): number | null {
  const end = listRoundEnds(rules).find(({ left }) => left === prizes.length);
  if (!end || offer === null) return null;
  return offer ?? computeOffer(end.percent, sum(prizes), prizes.length);
}
