import { range } from '../../../../numbers.js';
import type { ChancePoint, GameSoFar, TableView, WinChance } from '../../../../winning.js';
import type { Rules } from '../../rules.js';
import { start, type View } from '../../state.js';
import { position } from '../analysis.js';
import { gap } from '../solver.js';
import { computePositionChance, getPlan } from './plans.js';
import { findSeatToMove, findSituation } from './situation.js';
import { listGameSteps, toTableView, type GameEvent } from './steps.js';
import { LOSS, TIE, WIN } from './targets.js';

export const mayHaveChances = ({ turnOrder, rounds }: Rules, { boards, round }: View): boolean =>
  boards.length > 1 && turnOrder === 'in-turn' && round === rounds;

/** Each seat's chance, if everyone plays to win from here. Null where that is not defined. */
export function computeChances(rules: Rules, table: TableView<View>): WinChance[] | null {
  const { view, resigned } = table;
  const mover = findSeatToMove(view);
  if (mover < 0) return null;
  const situation = findSituation(rules, table, mover);
  if (!situation.ok) return null;
  const own = computePositionChance(rules, getPlan(rules, situation.value), position(rules, view, mover)!);
  const loss = gap(1, own.winProbability + own.tieProbability);

  // Of the others, only those with the lowest score can still win. If there are several, they can only share the win.
  const rivals = [...view.boards.keys()].filter((seat) => seat !== mover && !resigned.includes(seat));
  const lowest = Math.min(...rivals.map((seat) => view.boards[seat]!.score));
  const leaders = rivals.filter((seat) => view.boards[seat]!.score === lowest);
  const ofLeader =
    leaders.length === 1
      ? { winProbability: loss, tieProbability: own.tieProbability }
      : { winProbability: 0, tieProbability: loss + own.tieProbability };
  return view.boards.map((_, seat) => (seat === mover ? own : leaders.includes(seat) ? ofLeader : LOSS));
}

export function traceChances(rules: Rules, { seatCount, events, winners }: GameSoFar<GameEvent[]>): ChancePoint[] {
  const moments = [
    { event: 1, seat: null, table: toTableView(rules, start(rules, seatCount)) },
    ...listGameSteps(rules, seatCount, events).map(({ event, after }) => ({
      event: event.number,
      seat: event.seat,
      table: after,
    })),
  ];
  // The last step of a finished game is told by its result, since a game can be stopped with turns still to play.
  const last = winners && moments.pop();
  const points = moments.flatMap(({ event, seat, table }): ChancePoint | [] => {
    const chances = computeChances(rules, table);
    return chances ? { event, seat, chances } : [];
  });
  if (!last || !points.length) return points;
  const ofWinner = winners.length === 1 ? WIN : TIE;
  const chances = range(0, seatCount - 1).map((seat) => (winners.includes(seat) ? ofWinner : LOSS));
  return [...points, { event: last.event, seat: last.seat, chances }];
}
