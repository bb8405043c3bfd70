import { range } from '../numbers.js';

/** One thing that a typed number may mean. It is all that marking needs, so it is stored with an answer. */
export type Reading = {
  value: number;
  /** A fraction claims to be exact, so it cannot be a rounding. */
  isFraction: boolean;
};

/** Arithmetic on doubles is good to more digits than this, so beyond them lies only its noise. */
const TRUSTED_DIGITS = 13;

const isWithin = (typed: number, exact: number, tolerance = 0): boolean =>
  Math.abs(typed - exact) <= tolerance + Math.abs(exact) * 10 ** (1 - TRUSTED_DIGITS);

/** The same for numbers that are equal, however they were worked out. */
export const roundOffNoise = (value: number): number => Number(value.toPrecision(15));

/** A number cut, and rounded with halves going up, to this many significant figures. */
function shorten(exact: number, figures: number): { cut: number; rounded: number } {
  const [mantissa, exponent] = Math.abs(exact)
    .toExponential(TRUSTED_DIGITS - 1)
    .replace('.', '')
    .split('e') as [string, string];
  const kept = Number(mantissa.slice(0, figures));
  const scale = (digits: number): number => Math.sign(exact) * Number(`${digits}e${Number(exponent) + 1 - figures}`);
  return { cut: scale(kept), rounded: scale(kept + (Number(mantissa[figures]) >= 5 ? 1 : 0)) };
}

/** The number rounded or cut to two or more significant figures and, for a chance, the nearest whole percentage. */
function listRoundings(exact: number): number[] {
  const shortened = range(2, TRUSTED_DIGITS - 1).flatMap((figures) => Object.values(shorten(exact, figures)));
  const percent = Number((100 * exact).toPrecision(TRUSTED_DIGITS));
  return percent >= 1 && percent <= 100 ? [...shortened, Math.round(percent) / 100] : shortened;
}

const isAmong = (readings: Reading[], exact: number, roundings: number[]): boolean =>
  readings.some(
    ({ value, isFraction }) =>
      isWithin(value, exact) || (!isFraction && roundings.some((rounding) => isWithin(value, rounding))),
  );

/** Whether a typed number is right. A tolerance takes the place of every rule about rounding. */
export function isCloseEnough(readings: Reading[], exact: number, tolerance?: number): boolean {
  if (tolerance !== undefined) return readings.some(({ value }) => isWithin(value, exact, tolerance));
  const isWhole = isWithin(Math.round(exact), exact);
  return isAmong(readings, exact, isWhole ? [] : listRoundings(exact));
}

/** Whether a later step of some working says the first again, exactly or rounded to any number of figures. */
export const isRestatement = (later: Reading[], first: number): boolean =>
  isAmong(later, first, [shorten(first, 1).rounded, ...listRoundings(first)]);
