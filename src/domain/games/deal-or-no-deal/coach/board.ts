import type { Odds } from '../../../coach.js';
import { sum } from '../../../numbers.js';

/** Amounts that differ by a smaller share than this differ only by rounding. */
export const ROUNDING = 1e-13;

export const computeMean = (prizes: number[]): number => sum(prizes) / prizes.length;

/** The middle one or two of prizes that are in order. */
export const findMiddlePrizes = (prizes: number[]): number[] =>
  prizes.slice(Math.floor((prizes.length - 1) / 2), Math.floor(prizes.length / 2) + 1);

export const countBetterPrizes = (offer: number, prizes: number[]): Odds => ({
  favourable: prizes.filter((prize) => prize > offer).length,
  outOf: prizes.length,
});
