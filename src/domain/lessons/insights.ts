import type { Decision } from './teaching.js';

/** The one habit that any game can show. */
export const GIVES_UP = 'gives-up';

const MOST_POSITIONS = 10;
/** A habit is named once it has shown this often, and in at least half of the choices that tested for it. Less could be a slip. */
const LEAST_TIMES_SHOWN = 3;

export interface CostlyPosition extends Pick<Decision, 'position' | 'ask' | 'bestMove' | 'cost'> {
  moves: { move: Decision['move']; count: number }[];
  playerIds: string[];
}

interface Evidence {
  habit: string;
  tests: number;
  timesShown: number;
}

/** Gathers a class's choices, game by game. */
export class Insights {
  private readonly positions = new Map<string, CostlyPosition>();
  private readonly evidence = new Map<string, Map<string, Evidence>>();

  /** `gaveUp` is null while the game goes on. */
  add(playerId: string, decisions: Decision[], gaveUp: boolean | null): void {
    if (gaveUp !== null) this.addEvidence(playerId, { habit: GIVES_UP, variant: '', showed: gaveUp });
    for (const decision of decisions) {
      this.countDecision(playerId, decision);
      if (decision.habitTest) this.addEvidence(playerId, decision.habitTest);
    }
  }

  get costliest(): CostlyPosition[] {
    const costly = [...this.positions.values()].filter(({ cost }) => cost > 0);
    return costly
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST_POSITIONS)
      .map((position) => ({ ...position, moves: position.moves.toSorted((a, b) => b.count - a.count) }));
  }

  habitsOf(playerId: string): string[] {
    const all = [...(this.evidence.get(playerId)?.values() ?? [])];
    const shown = all.filter(({ tests, timesShown }) => timesShown >= LEAST_TIMES_SHOWN && 2 * timesShown >= tests);
    return [...new Set(shown.map(({ habit }) => habit))].sort();
  }

  private countDecision(playerId: string, { kind, position, ask, move, bestMove, cost }: Decision): void {
    const seen = this.positions.get(kind) ?? { position, ask, bestMove, cost: 0, moves: [], playerIds: [] };
    this.positions.set(kind, seen);
    seen.cost += cost;
    if (cost && !seen.playerIds.includes(playerId)) seen.playerIds.push(playerId);
    const made = seen.moves.find((other) => JSON.stringify(other.move) === JSON.stringify(move));
    if (made) made.count++;
    else seen.moves.push({ move, count: 1 });
  }

  private addEvidence(playerId: string, { habit, variant, showed }: NonNullable<Decision['habitTest']>): void {
    const own = this.evidence.get(playerId) ?? new Map<string, Evidence>();
    const { tests = 0, timesShown = 0 } = own.get(habit + variant) ?? {};
    this.evidence.set(
      playerId,
      own.set(habit + variant, { habit, tests: tests + 1, timesShown: timesShown + Number(showed) }),
    );
  }
}
