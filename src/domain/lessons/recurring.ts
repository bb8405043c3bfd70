/** A decimal such as 0.1(6), which is `{ lead: '0.1', period: '6' }`. The lead always has a point. */
export interface Recurring {
  lead: string;
  period: string;
}

export interface Fraction {
  numerator: number;
  denominator: number;
}

const greatestCommonDivisor = (a: bigint, b: bigint): bigint => (b ? greatestCommonDivisor(b, a % b) : a);

/** The fraction, in its lowest terms, that a recurring decimal stands for. */
export function toFraction({ lead, period }: Recurring, divisor = 1n): Fraction {
  const leadDigits = lead.replace('.', '');
  const numerator = BigInt(leadDigits + period) - BigInt(leadDigits);
  const denominator = BigInt('9'.repeat(period.length) + '0'.repeat(lead.split('.')[1]!.length)) * divisor;
  const common = greatestCommonDivisor(numerator, denominator);
  return { numerator: Number(numerator / common), denominator: Number(denominator / common) };
}

/** Every way in which the last digits of a decimal could recur, the shortest period first. */
export const listPeriods = (decimal: string): Recurring[] =>
  Array.from(decimal.split('.')[1] ?? '', (_, index) => ({
    lead: decimal.slice(0, -index - 1),
    period: decimal.slice(-index - 1),
  }));

/** A period is evident if it has been written twice, as in 0.0909, or if there is only one decimal. */
export function findEvidentPeriod(decimal: string): Recurring | undefined {
  const all = listPeriods(decimal);
  return all.length === 1 ? all[0] : all.findLast(({ lead, period }) => lead.endsWith(period));
}

/** A dot, a bar or an arc above a digit. */
const MARK_ABOVE = / ?[\u0304\u0305\u0307\u0311\u0361]/g;

/** Rewrites a period that is marked above its digits, or above its first and last, as one in brackets. */
export const bracketMarkedDigits = (text: string): string =>
  text.replace(MARK_ABOVE, '\u0307').replace(/\d\u0307(?:\d+\u0307)*/g, (run) => `(${run.replaceAll('\u0307', '')})`);
