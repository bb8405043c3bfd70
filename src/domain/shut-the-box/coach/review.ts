import type { History, JudgedMove, PathPoint, SeatReview } from '../../coach.js';
import { sum } from '../../numbers.js';
import type { Event, Move } from '../play.js';
import { playerChooses, stops, type Rules } from '../rules.js';
import { shuttingBy, tileSet, tilesIn } from '../shutting.js';
import type { View } from '../state.js';
import { explain } from './explanations.js';
import { rankMoves, type ValuedMove } from './moves.js';
import { ENDED, stepTo } from './rolls.js';
import { solutionOf } from './solutions.js';
import { gap } from './solver.js';

type Events = History<Event, View>['events'];

export const review = (rules: Rules, { events, view }: History<Event, View>): SeatReview<Move>[] =>
  view.boards.map(({ turnScores }, seat) => {
    const own = events.filter((event) => event.seat === seat);
    return { seat, ...reviewSeat(rules, own, turnScores) };
  });

/** Only scored turns count: one that the end of the game cut short adds nothing to what was expected, or to the result. */
function reviewSeat(rules: Rules, events: Events, turnScores: number[]): Omit<SeatReview<Move>, 'seat'> {
  const solution = solutionOf(rules);
  const { scores } = solution;
  const full = tileSet(rules.tiles);
  const actual = sum(turnScores);
  const moves: JudgedMove<Move>[] = [];
  const path: PathPoint[] = [];
  const marks: number[] = [];
  let decisions = 0;
  let open = full;
  let choices: ValuedMove[] = [];
  let turnsLeft = turnScores.length;
  let banked = 0;
  /** The expected score of the turn in play. */
  let value = scores[full]!;
  const outlook = (): number => banked + value + (turnsLeft - 1) * scores[full]!;

  function judge(event: number, options: ValuedMove[], chosen: ValuedMove): void {
    if (options.length < 2) return;
    const best = options[0]!;
    const cost = gap(chosen.expectedScore, best.expectedScore);
    const stake = gap(options.at(-1)!.expectedScore, best.expectedScore);
    const explanation = explain(solution, open, options, chosen);
    moves.push({ event, move: chosen.move, bestMove: (cost ? best : chosen).move, cost, explanation });
    if (stake) marks.push(100 * Math.max(0, 1 - cost / stake));
    decisions += cost;
  }

  for (const event of events) {
    if (!turnsLeft) break;
    if (event.type === 'rolled') {
      const { number, dice } = event;
      const rolls = rankMoves(rules, solution, { open: tilesIn(open) }, 'score');
      const chosen = rolls.find(({ move }) => move.type === 'roll' && move.diceCount === dice.length)!;
      judge(number, rolls, chosen);
      if (playerChooses(rules)) {
        choices = rankMoves(rules, solution, { open: tilesIn(open), dice }, 'score');
        value = choices[0]?.expectedScore ?? scores[open | ENDED]!;
      } else {
        const [shut = 0] = shuttingBy(rules, dice)(open);
        value = scores[stepTo(open ^ shut) | (!shut || stops(rules, dice) ? ENDED : 0)]!;
      }
      path.push({ event: number, value: outlook(), hits: chosen.hits });
    } else if (event.type === 'shut') {
      const shut = tileSet(event.tiles);
      const chosen = choices.find(({ move }) => move.type === 'shut' && tileSet(move.tiles) === shut);
      if (chosen) {
        judge(event.number, choices, chosen);
        value = chosen.expectedScore;
        path.push({ event: event.number, value: outlook() });
      }
      open ^= shut;
    } else if (event.type === 'turn-ended') {
      [open, value] = [full, scores[full]!];
      banked += event.score;
      turnsLeft--;
    } else if (event.type === 'resigned') {
      decisions += gap(actual, outlook());
      path.push({ event: event.number, value: actual });
    }
  }

  const expected = turnScores.length * scores[full]!;
  const accuracy = marks.length ? sum(marks) / marks.length : null;
  // All that moved the expected result, and was no choice, was a roll.
  return { expected, luck: actual - expected - decisions, decisions, actual, accuracy, moves, path };
}
