import type { Odds } from '../../../coach.js';
import { sum } from '../../../numbers.js';
import type { Rules } from '../rules.js';

export interface RoundEnd {
  /** How many prizes are unrevealed, counting those in no box. */
  left: number;
  percent: number;
}

export const roundEnds = ({ prizes, schedule, offerPercents }: Rules): RoundEnd[] =>
  offerPercents.map((percent, round) => ({ left: prizes.length - sum(schedule.slice(0, round + 1)), percent }));

export const meanOf = (prizes: number[]): number => sum(prizes) / prizes.length;

/** The middle one or two of prizes that are in order. */
export const middleOf = (prizes: number[]): number[] =>
  prizes.slice(Math.floor((prizes.length - 1) / 2), Math.floor(prizes.length / 2) + 1);

export const beating = (offer: number, prizes: number[]): Odds => ({
  favourable: prizes.filter((prize) => prize > offer).length,
  outOf: prizes.length,
});
