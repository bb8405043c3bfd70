import type { History, JudgedMove, PathPoint, SeatReview } from '../../../coach.js';
import { sum } from '../../../numbers.js';
import type { Event, Move } from '../play.js';
import { playerChooses, stops, type Rules } from '../rules.js';
import { shuttingBy, tileSet, tilesIn, type TileSet } from '../shutting.js';
import type { View } from '../state.js';
import { explain, RESIGNATION_STORY, rollStory } from './explanations.js';
import { rankMoves, type ValuedMove } from './moves.js';
import { ENDED, stepTo } from './rolls.js';
import { solutionOf } from './solutions.js';
import { gap } from './solver.js';

type Events = History<Event, View>['events'];

/** What one event did to a turn. Its `value` is the expected score of that turn alone. */
interface Moment {
  point: PathPoint;
  luck: number;
  choice?: Choice;
}

interface Choice {
  judged: JudgedMove<Move>;
  /** What the worst move would have cost. */
  stake: number;
}

export const review = (rules: Rules, { events, view }: History<Event, View>): SeatReview<Move>[] =>
  view.boards.map(({ turnScores }, seat) => {
    const own = events.filter((event) => event.seat === seat);
    return { seat, ...reviewSeat(rules, own, turnScores) };
  });

/** Only scored turns count: one that the end of the game cut short adds nothing to what was expected, or to the result. */
function reviewSeat(rules: Rules, events: Events, turnScores: number[]): Omit<SeatReview<Move>, 'seat'> {
  const fresh = solutionOf(rules).scores[tileSet(rules.tiles)]!;
  const actual = sum(turnScores);
  const turns = turnsIn(events)
    .slice(0, turnScores.length)
    .map((turn) => momentsOf(rules, turn));
  const outlook = (turn: number, value: number, turnsInAll: number): number =>
    sum(turnScores.slice(0, turn)) + value + (turnsInAll - turn - 1) * fresh;
  // Where a shut box ends the game, nobody could know how many turns were still to come.
  const path = turns.flatMap((moments, turn) =>
    moments.map(({ point }) => ({
      ...point,
      value: outlook(turn, point.value, rules.shutWins ? turn + 1 : turnScores.length),
    })),
  );
  const choices = turns.flat().flatMap(({ choice }) => choice ?? []);
  const costs = choices.map(({ judged }) => judged.cost);
  const marks = choices.flatMap(({ judged, stake }) => (stake ? 100 * Math.max(0, 1 - judged.cost / stake) : []));

  const resigned = events.find(({ type }) => type === 'resigned');
  if (resigned && events.filter(({ type }) => type === 'turn-ended').length < turnScores.length) {
    const value = turns.at(-1)!.at(-1)?.point.value ?? fresh;
    costs.push(gap(actual, outlook(turns.length - 1, value, turnScores.length)));
    path.push({ event: resigned.number, value: actual, story: RESIGNATION_STORY });
  }
  return {
    expected: turnScores.length * fresh,
    luck: sum(turns.flat().map(({ luck }) => luck)),
    decisions: sum(costs),
    actual,
    accuracy: marks.length ? sum(marks) / marks.length : null,
    moves: choices.map(({ judged }) => judged),
    path,
  };
}

/** The last is the turn that never ended, which may have no events. */
function turnsIn(events: Events): Events[] {
  const turns: Events[] = [[]];
  for (const event of events) {
    if (event.type === 'turn-ended') turns.push([]);
    else turns.at(-1)!.push(event);
  }
  return turns;
}

function momentsOf(rules: Rules, turn: Events): Moment[] {
  const moments: Moment[] = [];
  let open = tileSet(rules.tiles);
  let dice: number[] = [];
  for (const event of turn) {
    if (event.type === 'rolled') {
      dice = event.dice;
      moments.push(rolling(rules, event.number, open, dice));
    } else if (event.type === 'shut') {
      if (playerChooses(rules)) moments.push(shutting(rules, event.number, open, dice, tileSet(event.tiles)));
      open ^= tileSet(event.tiles);
    }
  }
  return moments;
}

function rolling(rules: Rules, event: number, open: TileSet, dice: number[]): Moment {
  const options = optionsAt(rules, open);
  const chosen = options.find(({ move }) => move.type === 'roll' && move.diceCount === dice.length)!;
  const [shut = 0] = shuttingBy(rules, dice)(open);
  const value =
    shut && playerChooses(rules)
      ? optionsAt(rules, open, dice)[0]!.expectedScore
      : solutionOf(rules).scores[stepTo(open ^ shut) | (!shut || stops(rules, dice) ? ENDED : 0)]!;
  return {
    point: { event, value, hits: chosen.hits, story: rollStory(chosen.hits!, dice, shut !== 0) },
    luck: value - chosen.expectedScore,
    choice: judge(rules, event, open, options, chosen),
  };
}

function shutting(rules: Rules, event: number, open: TileSet, dice: number[], shut: TileSet): Moment {
  const options = optionsAt(rules, open, dice);
  const chosen = options.find(({ move }) => move.type === 'shut' && tileSet(move.tiles) === shut)!;
  return { point: { event, value: chosen.expectedScore }, luck: 0, choice: judge(rules, event, open, options, chosen) };
}

const optionsAt = (rules: Rules, open: TileSet, dice?: number[]): ValuedMove[] =>
  rankMoves(rules, solutionOf(rules), { open: tilesIn(open), dice }, 'score');

function judge(
  rules: Rules,
  event: number,
  open: TileSet,
  options: ValuedMove[],
  chosen: ValuedMove,
): Choice | undefined {
  if (options.length < 2) return undefined;
  const best = options[0]!;
  const cost = gap(chosen.expectedScore, best.expectedScore);
  const explanation = explain(rules, open, options, chosen);
  return {
    judged: { event, move: chosen.move, bestMove: (cost ? best : chosen).move, cost, explanation },
    stake: gap(options.at(-1)!.expectedScore, best.expectedScore),
  };
}
