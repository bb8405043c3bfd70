import type { Decision } from './teaching.js';

/** The one habit that any game can show. */
export const GIVES_UP = 'gives-up';

const MOST_POSITIONS = 10;
/** A habit is named once it has shown this often, and in at least half of its chances. Less could be a slip. */
const LEAST_FALLS = 3;

export interface CostlyPosition extends Pick<Decision, 'position' | 'ask' | 'bestMove' | 'cost'> {
  moves: { move: Decision['move']; count: number }[];
  playerIds: string[];
}

interface Evidence {
  habit: string;
  chances: number;
  falls: number;
}

/** Gathers a class's choices, game by game. */
export class Insights {
  private readonly positions = new Map<string, CostlyPosition>();
  private readonly evidence = new Map<string, Map<string, Evidence>>();

  /** `gaveUp` is null while the game goes on. */
  add(playerId: string, decisions: Decision[], gaveUp: boolean | null): void {
    if (gaveUp !== null) this.weigh(playerId, { habit: GIVES_UP, way: '', fell: gaveUp });
    for (const decision of decisions) {
      this.count(playerId, decision);
      if (decision.temptation) this.weigh(playerId, decision.temptation);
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
    const shown = all.filter(({ chances, falls }) => falls >= LEAST_FALLS && 2 * falls >= chances);
    return [...new Set(shown.map(({ habit }) => habit))].sort();
  }

  private count(playerId: string, { kind, position, ask, move, bestMove, cost }: Decision): void {
    const seen = this.positions.get(kind) ?? { position, ask, bestMove, cost: 0, moves: [], playerIds: [] };
    this.positions.set(kind, seen);
    seen.cost += cost;
    if (cost && !seen.playerIds.includes(playerId)) seen.playerIds.push(playerId);
    const made = seen.moves.find((other) => JSON.stringify(other.move) === JSON.stringify(move));
    if (made) made.count++;
    else seen.moves.push({ move, count: 1 });
  }

  private weigh(playerId: string, { habit, way, fell }: NonNullable<Decision['temptation']>): void {
    const own = this.evidence.get(playerId) ?? new Map<string, Evidence>();
    const { chances = 0, falls = 0 } = own.get(habit + way) ?? {};
    this.evidence.set(playerId, own.set(habit + way, { habit, chances: chances + 1, falls: falls + Number(fell) }));
  }
}
