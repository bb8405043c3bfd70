import { range, sum } from '../../domain/numbers.js';

export interface Frequency {
  value: number;
  count: number;
  /** Null hides the theory. */
  probability: number | null;
}

/** One value, or with `below` all from that value up to the next bar's. */
interface Bar {
  from: number;
  below?: number;
  count: number;
  probability: number;
}

/** Values that fit along an axis one by one. */
const SMALL = 80;
/** As many as a board has prizes. */
const MOST_BARS = 26;
const MOST_BANDS = 21;

export const areSmall = (rows: Frequency[]): boolean => rows.every(({ value }) => value < SMALL);

/** A bar for each value where they are few or small, and otherwise for each band between round numbers. */
export function toBars(rows: Frequency[]): Bar[] {
  if (areSmall(rows) || rows.length <= MOST_BARS)
    return rows.map(({ value, count, probability }) => ({ from: value, count, probability: probability ?? 0 }));
  const edges = chooseEdges(rows.map(({ value }) => value));
  return edges.slice(1).map((below, index) => {
    const from = edges[index]!;
    const band = rows.filter(({ value }) => value >= from && value < below);
    return {
      from,
      below,
      count: sum(band.map(({ count }) => count)),
      probability: sum(band.map(({ probability }) => probability ?? 0)),
    };
  });
}

function chooseEdges(values: number[]): number[] {
  const [lowest, highest] = [values[0]!, values.at(-1)!];
  const powers = range(0, String(highest).length).map((digits) => 10 ** digits);
  const width = powers
    .flatMap((power) => [power, 2 * power, 5 * power])
    .find((width) => Math.floor(highest / width) - Math.floor(lowest / width) < MOST_BANDS)!;
  // Equal bands would put nearly all in the first, as with scores that are read as digits.
  if (values.filter((value) => value < width).length > 0.8 * values.length) return [0, ...powers];
  return range(Math.floor(lowest / width), Math.floor(highest / width) + 1).map((band) => band * width);
}
