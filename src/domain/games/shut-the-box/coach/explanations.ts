import type { Odds } from '../../../coach.js';
import { range } from '../../../numbers.js';
import { listed } from '../../../words.js';
import { scoreOf, type Rules } from '../rules.js';
import { tileSet, tilesIn, type TileSet } from '../shutting.js';
import { hitsOf, type ValuedMove } from './moves.js';
import { solutionOf } from './solutions.js';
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
  shutProbability: number;
  left: TileSet;
}

/** Averages that differ by less than this share are almost equal. */
const TINY_GAP = 0.005;
/** From here up, a figure has no decimals. */
const LARGE = 1000;

export const RESIGNATION_STORY =
  'You resigned, so every tile still open counted, in this turn and in any still to come.';

export function rollStory({ favourable, outOf }: Odds, dice: number[], hit: boolean): string {
  if (!favourable) return `None of the ${outOf} rolls could shut a tile.`;
  const outcome = hit ? `and ${listed(dice)} was` : `but ${listed(dice)} was not`;
  return `${favourable} of the ${outOf} rolls could shut a tile, ${outcome} ${favourable === 1 ? 'that roll' : 'one of them'}.`;
}

export const diceInWords = (count: number): string => (count === 1 ? 'one die' : 'two dice');

/** Sets the chosen move beside the best one or, if it is the best, beside the next best. `moves` has two or more. */
export function explain(rules: Rules, open: TileSet, moves: ValuedMove[], chosen: ValuedMove): string {
  const costOf = (move: ValuedMove): number => gap(move.expectedScore, moves[0]!.expectedScore);
  const others = moves.filter((move) => move !== chosen);
  const pair = costOf(chosen) ? [moves[0]!, chosen] : [chosen, others.find(costOf) ?? others[0]!];
  const [better, worse] = pair.map((move) => tell(solutionOf(rules), open, move)) as [Told, Told];
  const lead = better.hits.favourable * worse.hits.outOf - worse.hits.favourable * better.hits.outOf;
  const counts = lead ? compareCounts(better, worse, lead) : '';
  const eitherWay = `Either way, the best average score is about ${figure(better.average, 1)}.`;
  if (!costOf(pair[1]!)) {
    return `You could not go wrong: ${better.action} was as good as ${worse.action}. ${eitherWay}`;
  }
  if (worse.average - better.average < TINY_GAP * worse.average) {
    const verdict = costOf(chosen) ? 'Very close' : 'Good choice';
    return `${verdict}: ${better.action} beats ${worse.action}, but the two are almost equal. ${eitherWay}`;
  }
  const verdict = costOf(chosen) ? 'There was a better move' : 'Good choice';
  const caveat = lead < 0 ? 'But that count is not the whole story.' : '';
  const tiles = lead > 0 ? '' : compareTiles(rules, better, worse);
  const places = range(1, 15).find((n) => figure(better.average, n) !== figure(worse.average, n))!;
  const [low, high] = [figure(better.average, places), figure(worse.average, places)];
  const averages = `Over the whole turn, ${better.action} gives a lower average score: about ${low} instead of ${high}.`;
  return [`${verdict}: ${better.action} beats ${worse.action}.`, counts, caveat, tiles, averages]
    .filter(Boolean)
    .join(' ');
}

function compareCounts(better: Told, worse: Told, lead: number): string {
  const most = Math.max(better.hits.outOf, worse.hits.outOf);
  const count = ({ hits: { favourable, outOf }, rolls }: Told): string => {
    const scaled = favourable && outOf < most ? `, which is ${(favourable * most) / outOf} of ${most},` : '';
    return `${favourable || 'none'} of the ${outOf} ${rolls}${scaled}`;
  };
  const only = lead > 0 && worse.hits.favourable ? 'only ' : '';
  return `With ${better.outlook}, ${count(better)} can shut a tile. With ${worse.outlook}, ${only}${count(worse)} can.`;
}

/** The reason, where the count of rolls gives none. */
function compareTiles(rules: Rules, better: Told, worse: Told): string {
  if (better.left === worse.left) return 'Which tiles the dice can shut matters too.';
  const [kept, instead] = [tilesIn(better.left & ~worse.left), tilesIn(worse.left & ~better.left)];
  const keeps = `The better move keeps ${listed(kept)} open instead of ${listed(instead)}`;
  if (rules.scoring === 'digits' && kept.length < instead.length)
    return `${keeps}, and fewer tiles make a shorter number.`;
  const [low, high] = [scoreOf(rules, tilesIn(better.left)), scoreOf(rules, tilesIn(worse.left))];
  if (low < high) return `${keeps}, so the tiles left score ${figure(low, 0)}, not ${figure(high, 0)}.`;
  if (gap(better.shutProbability, worse.shutProbability) > 0)
    return `${keeps}, which gives a better chance of shutting every tile.`;
  return `${keeps}, which works out better on later rolls.`;
}

function tell(
  solution: Solution,
  open: TileSet,
  { move, hits, expectedScore: average, shutProbability }: ValuedMove,
): Told {
  if (move.type === 'roll') {
    const dice = diceInWords(move.diceCount!);
    return {
      action: `rolling ${dice}`,
      outlook: dice,
      rolls: 'rolls',
      hits: hits!,
      average,
      shutProbability,
      left: open,
    };
  }
  const left = open ^ tileSet(move.tiles);
  // The count is for the dice that best play would roll next.
  const hand = solution.hands[solution.policies.score.handAt[left]!]!;
  return {
    action: `shutting ${listed(move.tiles)}`,
    outlook: `${listed(tilesIn(left))} left`,
    rolls: hand === solution.hands[0] ? 'rolls' : 'rolls of one die',
    hits: hitsOf(solution, hand, left),
    average,
    shutProbability,
    left,
  };
}

const figure = (value: number, places: number): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: value < LARGE ? places : 0 });
