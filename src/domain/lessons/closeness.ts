import type { TypedNumber } from './typed-number.js';

/** Arithmetic on doubles is good to more digits than this, so beyond them lies only its noise. */
const TRUSTED_DIGITS = 13;

const isWithin = (typed: number, exact: number, tolerance = 0): boolean =>
  Math.abs(typed - exact) <= tolerance + Math.abs(exact) * 10 ** (1 - TRUSTED_DIGITS);

/** Without a tolerance: whether it is exact, or is the exact value rounded or cut to two or more significant digits. */
export function isCloseEnough({ value, digits }: TypedNumber, exact: number, tolerance?: number): boolean {
  if (isWithin(value, exact, tolerance)) return true;
  if (tolerance !== undefined || digits < 2 || digits >= TRUSTED_DIGITS) return false;
  const [mantissa, exponent] = Math.abs(exact)
    .toExponential(TRUSTED_DIGITS - 1)
    .replace('.', '')
    .split('e') as [string, string];
  const cut = Number(mantissa.slice(0, digits));
  const rounded = cut + (Number(mantissa[digits]) >= 5 ? 1 : 0);
  return [cut, rounded].some((figures) =>
    isWithin(value, Math.sign(exact) * Number(`${figures}e${Number(exponent) + 1 - digits}`)),
  );
}

/** The same for numbers that are equal, however they were worked out. */
export const withoutNoise = (value: number): number => Number(value.toPrecision(15));
