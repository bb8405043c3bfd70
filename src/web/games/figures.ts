/** One thing that the coach says of a set of rules, ready to show. */
export interface Figure {
  label: string;
  value: string;
  /** A number that says by how much, for a value that is in words. */
  detail?: string;
  /** What it assumes, or why there is no exact answer. */
  meaning: string;
  /** Chances that add up to 1, to draw as one bar. */
  shares?: { label: string; chance: number }[];
}

/** Words what the coach found. It is a function so that a remembered answer follows the page's language and currency. */
export type DescribeFigures = () => Figure[];
