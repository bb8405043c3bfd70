import { computeAccuracy, NO_CHOICES, addChoice } from '../../../choices.js';
import type { History, JudgedMove, PathPoint, SeatReview } from '../../../coach.js';
import { sum } from '../../../numbers.js';
import type { Event, Move } from '../play.js';
import { playerChooses, endsTurn, type Rules } from '../rules.js';
import { createShuttingRule, listTiles, toTileSet, type TileSet } from '../shutting.js';
import type { View } from '../state.js';
import { judgeDiceChoice, judgeTileChoice, listOptions, type Choice } from './choices.js';
import { explain, RESIGNATION_STORY, describeRoll } from './explanations.js';
import { ENDED, createStep } from './rolls.js';
import { getSolution } from './solutions.js';
import { gap } from './solver.js';

type Events = History<Event, View>['events'];

/** What one event did to a turn. Its `value` is the expected score of that turn alone. */
interface Moment {
  point: PathPoint;
  luck: number;
  /** The tiles that were open, any dice that lay on the table, and what was chosen there. */
  open: TileSet;
  dice?: number[];
  choice: Choice;
}

export const review = (rules: Rules, { events, view }: History<Event, View>): SeatReview<Move>[] =>
  view.boards.map(({ turnScores }, seat) => {
    const own = events.filter((event) => event.seat === seat);
    return { seat, ...reviewSeat(rules, own, turnScores) };
  });

/** Only scored turns count: one that the end of the game cut short adds nothing to what was expected, or to the result. */
function reviewSeat(rules: Rules, events: Events, turnScores: number[]): Omit<SeatReview<Move>, 'seat'> {
  const turnMean = getSolution(rules).scores[toTileSet(rules.tiles)]!;
  const actual = sum(turnScores);
  const turns = splitIntoTurns(events)
    .slice(0, turnScores.length)
    .map((turn) => listMoments(rules, turn));
  const projectTotal = (turn: number, value: number, turnsInAll: number): number =>
    sum(turnScores.slice(0, turn)) + value + (turnsInAll - turn - 1) * turnMean;
  // Where a shut box ends the game, nobody could know how many turns were still to come.
  const path = turns.flatMap((moments, turn) =>
    moments.map(({ point }) => ({
      ...point,
      value: projectTotal(turn, point.value, rules.shutWins ? turn + 1 : turnScores.length),
    })),
  );
  const realChoices = turns.flat().filter(({ choice }) => choice.options.length > 1);
  const made = realChoices.reduce((costs, { choice }) => addChoice(costs, choice.cost, choice.worstCost), NO_CHOICES);
  let decisions = made.cost;

  const resigned = events.find(({ type }) => type === 'resigned');
  if (resigned && events.filter(({ type }) => type === 'turn-ended').length < turnScores.length) {
    const value = turns.at(-1)!.at(-1)?.point.value ?? turnMean;
    decisions += gap(actual, projectTotal(turns.length - 1, value, turnScores.length));
    path.push({ event: resigned.number, value: actual, story: RESIGNATION_STORY });
  }
  return {
    expected: turnScores.length * turnMean,
    luck: sum(turns.flat().map(({ luck }) => luck)),
    decisions,
    actual,
    accuracy: computeAccuracy(made),
    moves: realChoices.map((moment) => toJudgedMove(rules, moment)),
    path,
  };
}

/** The last is the turn that never ended, which may have no events. */
function splitIntoTurns(events: Events): Events[] {
  const turns: Events[] = [[]];
  for (const event of events) {
    if (event.type === 'turn-ended') turns.push([]);
    else turns.at(-1)!.push(event);
  }
  return turns;
}

function listMoments(rules: Rules, turn: Events): Moment[] {
  const moments: Moment[] = [];
  let open = toTileSet(rules.tiles);
  let dice: number[] = [];
  for (const event of turn) {
    if (event.type === 'rolled') {
      dice = event.dice;
      moments.push(reviewRoll(rules, event.number, open, dice));
    } else if (event.type === 'shut') {
      if (playerChooses(rules)) moments.push(reviewShut(rules, event.number, open, dice, toTileSet(event.tiles)));
      open ^= toTileSet(event.tiles);
    }
  }
  return moments;
}

function reviewRoll(rules: Rules, event: number, open: TileSet, dice: number[]): Moment {
  const choice = judgeDiceChoice(rules, open, dice);
  const { chosen } = choice;
  const [shut = 0] = createShuttingRule(rules, dice)(open);
  const value =
    shut && playerChooses(rules)
      ? listOptions(rules, open, dice)[0]!.expectedScore
      : getSolution(rules).scores[createStep(open ^ shut) | (!shut || endsTurn(rules, dice) ? ENDED : 0)]!;
  return {
    point: {
      event,
      value,
      position: { open: listTiles(open), dice },
      hits: chosen.hits,
      story: describeRoll(chosen.hits!, dice, shut !== 0),
    },
    luck: value - chosen.expectedScore,
    open,
    choice,
  };
}

function reviewShut(rules: Rules, event: number, open: TileSet, dice: number[], shut: TileSet): Moment {
  const choice = judgeTileChoice(rules, open, dice, shut);
  return { point: { event, value: choice.chosen.expectedScore }, luck: 0, open, dice, choice };
}

const toJudgedMove = (
  rules: Rules,
  { point, open, dice, choice: { options, chosen, cost } }: Moment,
): JudgedMove<Move> => ({
  event: point.event,
  position: { open: listTiles(open), dice },
  move: chosen.move,
  bestMove: (cost ? options[0]! : chosen).move,
  cost,
  explanation: explain(rules, open, options, chosen),
});
