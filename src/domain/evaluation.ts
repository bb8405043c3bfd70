/** How many positions an evaluation lists. */
const MOST_MISTAKES = 5;

/** A position in which a strategy does worse than best play. */
export interface Mistake<Position = object, Move = { type: string }> {
  position: Position;
  /** What the strategy plays there. If it leaves that to chance, this is the worst move that it may play. */
  move: Move;
  /** How many moves it picks among, each as likely as the next. */
  picksAmong: number;
  bestMove: Move;
  /** The chance that the strategy meets this choice. */
  probability: number;
  /** What it loses there on average, if play is best afterwards. */
  cost: number;
  /** `probability` times `cost`. The losses of all positions add up to the gap between `mean` and `bestMean`. */
  loss: number;
}

/** What a strategy is worth in one solo turn or game. */
export interface Evaluation<Position = object, Move = { type: string }> {
  mean: number;
  standardDeviation: number;
  bestMean: number;
  /** Set where each row of the distribution covers this many scores, from its own upwards. */
  bandWidth: number | null;
  distribution: { score: number; probability: number }[];
  /** The greatest loss first. */
  mistakes: Mistake<Position, Move>[];
}

/** Keeps the mistakes with the greatest losses, so that a search need not describe the thousands of others. */
export class WorstMistakes<Position, Move> {
  /** The greatest loss first. Of equal ones, the first to be added stays ahead. */
  list: Mistake<Position, Move>[] = [];

  /** Whether a mistake with this loss would be kept. */
  hasRoomFor(loss: number): boolean {
    return loss > (this.list[MOST_MISTAKES - 1]?.loss ?? 0);
  }

  add(mistake: Omit<Mistake<Position, Move>, 'loss'>): void {
    const loss = mistake.probability * mistake.cost;
    if (!this.hasRoomFor(loss)) return;
    this.list = [...this.list, { ...mistake, loss }].sort((a, b) => b.loss - a.loss).slice(0, MOST_MISTAKES);
  }
}
