import { max, median, min } from 'simple-statistics';

/** One thing measured, with a value from each round, and any target for their median. */
export interface Figure {
  name: string;
  values: number[];
  unit?: string;
  atLeast?: number;
  atMost?: number;
}

export const misses = ({ values, atLeast = -Infinity, atMost = Infinity }: Figure) =>
  median(values) < atLeast || median(values) > atMost;

const short = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function lineOf(figure: Figure) {
  const { name, values, unit = '', atLeast, atMost } = figure;
  const spread = values.length > 1 ? `(${short(min(values))} to ${short(max(values))})` : '';
  const bound = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const target = (atLeast ?? atMost) === undefined ? '' : `${bound}: ${misses(figure) ? 'MISSED' : 'met'}`;
  const middle = `${short(median(values))} ${unit}`;
  return `  ${name.padEnd(50)}${middle.padEnd(12)}${spread.padEnd(20)}${target}`.trimEnd();
}

/** Each round's value over the baseline's in the same round. */
export const ratios = (values: number[], baseline: number[]) => values.map((value, round) => value / baseline[round]!);
