import type { Odds } from '../../../coach.js';
import { sortAscending, countOccurrences } from '../../../numbers.js';
import { say } from '../../../sentence.js';
import { allow, invalid, type Refused, type Verdict } from '../../../verdict.js';
import { listRoundEnds, getStandingOffer } from '../rounds.js';
import type { Rules } from '../rules.js';
import type { View } from '../state.js';
import { countBetterPrizes, computeMean, findMiddlePrizes, ROUNDING } from './board.js';
import { findCrossing } from './crossing.js';
import { solveBackwards, MAX_PRIZES } from './induction.js';
import { createUtility } from './utility.js';

const MAX_RISK_AVERSION = 5;
const DEFAULT_WEALTH = 100_000;

export interface Question {
  unrevealed?: number[];
  /** Null says that no offer stands, as when a player has just declined it. */
  offer?: number | null;
  riskAversion?: number;
  wealth?: number;
  breakEven?: boolean;
}

interface Advice {
  playOnValue: number | null;
  best: 'deal' | 'no-deal' | null;
  breakEvenRiskAversion: number | null;
}

export interface Analysis extends Advice {
  mean: number;
  median: number;
  standardDeviation: number;
  offer: number | null;
  beatsOffer: Odds | null;
}

const NO_ADVICE: Advice = { playOnValue: null, best: null, breakEvenRiskAversion: null };

export const position = (_rules: Rules, { prizes, offer }: View): Question => ({
  unrevealed: prizes.filter(({ revealed }) => !revealed).map(({ amount }) => amount),
  offer,
});

export function analyse(rules: Rules, question: Question): Verdict<Analysis> {
  const prizes = sortAscending(question.unrevealed ?? rules.prizes);
  const refused = findPositionFault(rules, prizes);
  if (refused) return refused;
  const mean = computeMean(prizes);
  const offer = getStandingOffer(rules, prizes, question);
  return allow({
    mean,
    median: computeMean(findMiddlePrizes(prizes)),
    standardDeviation: Math.sqrt(computeMean(prizes.map((prize) => (prize - mean) ** 2))),
    offer,
    beatsOffer: offer === null ? null : countBetterPrizes(offer, prizes),
    ...(offer === null || prizes.length > MAX_PRIZES ? NO_ADVICE : advise(rules, prizes, offer, question)),
  });
}

export function isSlow(rules: Rules, question: Question): boolean {
  const prizes = question.unrevealed ?? rules.prizes;
  const mostQuick = question.breakEven ? 9 : 12;
  return prizes.length > mostQuick && prizes.length <= MAX_PRIZES && getStandingOffer(rules, prizes, question) !== null;
}

export function findPositionFault(rules: Rules, prizes: number[]): Refused | undefined {
  const stray = prizes.find((prize) => countOccurrences(prize, prizes) > countOccurrences(prize, rules.prizes));
  if (stray !== undefined) {
    const counts = {
      prize: stray,
      listed: countOccurrences(stray, prizes),
      onBoard: countOccurrences(stray, rules.prizes),
    };
    return invalid('unrevealed', say('deal-or-no-deal.analysis.stray-prize', counts));
  }
  const fewest = listRoundEnds(rules).at(-1)!.left;
  if (prizes.length < fewest) {
    return invalid('unrevealed', say('deal-or-no-deal.analysis.few-prizes', { fewest, listed: prizes.length }));
  }
}

function advise(rules: Rules, prizes: number[], offer: number, question: Question): Advice {
  const { riskAversion = 0, wealth = DEFAULT_WEALTH, breakEven } = question;
  const playOn = solveBackwards(rules, prizes);
  const valueAt = (aversion: number): number => {
    const value = playOn(createUtility(aversion, wealth, prizes.at(-1)!));
    return Math.abs(value - offer) <= offer * ROUNDING ? offer : value;
  };
  // More caution never makes playing on worth more. As a logarithm the lead falls gently, so its zero is soon found.
  const leadAt = (aversion: number): number => Math.log1p((valueAt(aversion) - offer) / (wealth + offer));
  const playOnValue = valueAt(riskAversion);
  return {
    playOnValue,
    // A tie goes to the sure thing.
    best: playOnValue > offer ? 'no-deal' : 'deal',
    breakEvenRiskAversion: breakEven ? findCrossing(leadAt, 0, MAX_RISK_AVERSION) : null,
  };
}
