type Parts = Record<'expected' | 'luck' | 'decisions' | 'actual', number>;

/**
 * A review's figures in whole grains, such as tenths, with the first three still adding up to the last.
 * Luck takes up the slack, since what was expected and what a choice cost are shown elsewhere too.
 */
export function inGrains({ expected, decisions, actual }: Parts, grain: number): Parts {
  const grains = (value: number): number => Math.sign(value) * Math.round(Math.abs(value) * (1 / grain));
  const rounded = { expected: grains(expected), decisions: grains(decisions), actual: grains(actual) };
  return { ...rounded, luck: rounded.actual - rounded.expected - rounded.decisions };
}
