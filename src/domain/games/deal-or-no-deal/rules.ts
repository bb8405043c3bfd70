import { sortAscending, sum } from '../../numbers.js';
import { say } from '../../sentence.js';
import { allow, invalid, type Verdict } from '../../verdict.js';

export interface Rules {
  prizes: number[];
  boxes: number;
  schedule: number[];
  offerPercents: number[];
  swap: boolean;
  openDeclines: boolean;
}

export function settle(rules: Rules): Verdict<Rules> {
  const { prizes, boxes, schedule, offerPercents } = rules;
  if (boxes > prizes.length) {
    return invalid('rules.boxes', say('deal-or-no-deal.rules.few-prizes', { prizes: prizes.length, boxes }));
  }
  if (sum(schedule) !== boxes - 2) {
    const reason = say('deal-or-no-deal.rules.schedule', { boxes, needed: boxes - 2, total: sum(schedule) });
    return invalid('rules.schedule', reason);
  }
  if (offerPercents.length !== schedule.length) {
    const reason = say('deal-or-no-deal.rules.percents', { rounds: schedule.length, percents: offerPercents.length });
    return invalid('rules.offerPercents', reason);
  }
  return allow({ ...rules, prizes: sortAscending(prizes) });
}

/** The banker's percent of the mean unrevealed prize, rounded down to a dollar. */
export function computeOffer(percent: number, total: number, count: number): number {
  // At most 150 × 26 × 10^10, so every step is exact.
  const share = percent * total;
  const dollar = 100 * 100 * count;
  return ((share - (share % dollar)) / dollar) * 100;
}
