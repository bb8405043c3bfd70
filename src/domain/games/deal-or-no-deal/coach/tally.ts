const MAX_ROWS = 2000;

/** Adds up weights by score in bounded memory: score by score while they are few, and always in equal bands. */
export class ScoreTally {
  /** Null once there are more than `MAX_ROWS` different scores. */
  byScore: Map<number, number> | null = new Map();
  private readonly bands = new Float64Array(MAX_ROWS);
  readonly width: number;
  private readonly firstBand: number;
  private weight = 0;
  private total = 0;

  /** Bands are $1, $2, $5, $10, $20… wide: the narrowest of which `MAX_ROWS` cover every possible score. */
  constructor(lowest: number, highest: number) {
    const widths = [1e2, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((width) => [width, 2 * width, 5 * width]);
    this.width = widths.find((width) => Math.floor(highest / width) - Math.floor(lowest / width) < MAX_ROWS)!;
    this.firstBand = Math.floor(lowest / this.width);
  }

  add(score: number, weight: number): void {
    this.weight += weight;
    this.total += score * weight;
    this.bands[Math.floor(score / this.width) - this.firstBand]! += weight;
    this.byScore?.set(score, (this.byScore.get(score) ?? 0) + weight);
    if (this.byScore && this.byScore.size > MAX_ROWS) this.byScore = null;
  }

  get mean(): number {
    return this.total / this.weight;
  }

  /** The bands that are not empty, each by the score at which it starts. */
  get byBand(): Map<number, number> {
    const rows = [...this.bands].map((weight, band) => [(this.firstBand + band) * this.width, weight] as const);
    return new Map(rows.filter(([, weight]) => weight > 0));
  }
}
