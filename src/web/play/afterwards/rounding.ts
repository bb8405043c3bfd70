import { sum } from '../../../domain/numbers.js';

/** A figure below this is only the error of the arithmetic. */
export const NEGLIGIBLE = 1e-6;

type Parts = Record<'expected' | 'luck' | 'decisions' | 'actual', number>;

/**
 * A review's figures in whole steps, such as tenths, with the first three still adding up to the last.
 * Luck takes up the slack, since what was expected and what a choice cost are shown elsewhere too.
 */
export function roundReview({ expected, decisions, actual }: Parts, step: number): Parts {
  const countSteps = (value: number): number => Math.sign(value) * Math.round(Math.abs(value) * (1 / step));
  const rounded = { expected: countSteps(expected), decisions: countSteps(decisions), actual: countSteps(actual) };
  return { ...rounded, luck: rounded.actual - rounded.expected - rounded.decisions };
}

/**
 * Rounds costs to whole steps so that they add up to `total`, which is their sum as it is shown. Each is rounded down, and
 * those that lose the most by that are rounded up instead.
 */
export function roundToTotal(costs: number[], total: number, step: number): number[] {
  const exact = costs.map((cost) => cost / step);
  const rounded = exact.map(Math.floor);
  const missing = total - sum(rounded);
  const byRemainder = [...exact.keys()].sort((a, b) => (exact[b]! % 1) - (exact[a]! % 1));
  const roundedUp = new Set(byRemainder.slice(0, Math.max(0, missing)));
  return rounded.map((steps, index) => (roundedUp.has(index) ? steps + 1 : steps));
}
