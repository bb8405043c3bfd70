import type { Odds } from '../../coach.js';
import { range } from '../../numbers.js';
import { listed } from '../../words.js';
import { tileSet, tilesIn, type TileSet } from '../shutting.js';
import { hitsOf, type ValuedMove } from './moves.js';
import { gap, type Solution } from './solver.js';

/** A move, as a sentence speaks of it. */
interface Told {
  action: string;
  /** What comes after "With". */
  outlook: string;
  /** What `hits` counts. */
  rolls: string;
  hits: Odds;
  average: number;
}

export const diceInWords = (count: number): string => (count === 1 ? 'one die' : 'two dice');

/** Sets the chosen move beside the best one or, if it is the best, beside the next best. `moves` has two or more. */
export function explain(solution: Solution, open: TileSet, moves: ValuedMove[], chosen: ValuedMove): string {
  const costOf = (move: ValuedMove): number => gap(move.expectedScore, moves[0]!.expectedScore);
  const others = moves.filter((move) => move !== chosen);
  const pair = costOf(chosen) ? [moves[0]!, chosen] : [chosen, others.find(costOf) ?? others[0]!];
  const [better, worse] = pair.map((move) => tell(solution, open, move)) as [Told, Told];
  const lead = better.hits.favourable * worse.hits.outOf - worse.hits.favourable * better.hits.outOf;
  const only = lead > 0 && worse.hits.favourable ? 'only ' : '';
  const counts =
    `With ${better.outlook}, ${inWords(better.hits)} ${better.rolls} can shut a tile. ` +
    `With ${worse.outlook}, ${only}${inWords(worse.hits)} ${worse.rolls} can.`;

  if (!costOf(pair[1]!)) {
    const average = rounded(better.average, 1);
    return `You could not go wrong: ${better.action} was as good as ${worse.action}. ${counts} Either way, the best average score is about ${average}.`;
  }
  const verdict = costOf(chosen)
    ? `There was a better move: ${better.action} beats ${worse.action}.`
    : `Good choice: ${better.action} beats ${worse.action}.`;
  const link =
    lead > 0
      ? 'Over the whole turn,'
      : 'But that count is not the whole story: which tiles you can shut matters too. Over the whole turn,';
  const places = range(1, 15).find((n) => rounded(better.average, n) !== rounded(worse.average, n))!;
  const [low, high] = [rounded(better.average, places), rounded(worse.average, places)];
  return `${verdict} ${counts} ${link} ${better.action} gives a lower average score: about ${low} instead of ${high}.`;
}

function tell(solution: Solution, open: TileSet, { move, hits, expectedScore: average }: ValuedMove): Told {
  if (move.type === 'roll') {
    const dice = diceInWords(move.diceCount!);
    return { action: `rolling ${dice}`, outlook: dice, rolls: 'rolls', hits: hits!, average };
  }
  const left = open ^ tileSet(move.tiles);
  // The count is for the dice that best play would roll next.
  const hand = solution.hands[solution.plans.score.handAt[left]!]!;
  return {
    action: `shutting ${listed(move.tiles)}`,
    outlook: `${listed(tilesIn(left))} left`,
    rolls: hand === solution.hands[0] ? 'rolls' : 'rolls of one die',
    hits: hitsOf(solution, hand, left),
    average,
  };
}

const inWords = ({ favourable, outOf }: Odds): string => `${favourable || 'none'} of the ${outOf}`;

const rounded = (value: number, places: number): number => Number(value.toFixed(places));
