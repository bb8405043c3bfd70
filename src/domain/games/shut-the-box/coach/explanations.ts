import type { Odds } from '../../../coach.js';
import { range } from '../../../numbers.js';
import { joinWithAnd, say, type Sentence } from '../../../sentence.js';
import { computeScore, type Rules } from '../rules.js';
import { toTileSet, listTiles, type TileSet } from '../shutting.js';
import { countHits, type ValuedMove } from './moves.js';
import { getSolution } from './solutions.js';
import { gap, type Solution } from './solver.js';

/** A move, as a sentence speaks of it. */
interface DescribedMove {
  /** The dice that it rolls, or `other` if it shuts tiles. */
  move: 'oneDie' | 'twoDice' | 'other';
  shut: number[];
  left: TileSet;
  hits: Odds;
  /** Whether `hits` counts the rolls of one die, where the rules have two. */
  ofOneDie: boolean;
  average: number;
  shutProbability: number;
}

/** Averages that differ by less than this share are almost equal. */
const TINY_GAP = 0.005;
/** From here up, a figure has no decimals. */
const LARGE = 1000;

export const RESIGNATION_STORY = say('shut-the-box.story.resigned');

export const describeRoll = (hits: Odds, dice: number[], hit: boolean): Sentence =>
  say(hit ? 'shut-the-box.story.hit' : 'shut-the-box.story.missed', { ...hits, dice: joinWithAnd(dice) });

/** Sets the chosen move beside the best one or, if it is the best, beside the next best. `moves` has two or more. */
export function explain(rules: Rules, open: TileSet, moves: ValuedMove[], chosen: ValuedMove): Sentence[] {
  const costOf = (move: ValuedMove): number => gap(move.expectedScore, moves[0]!.expectedScore);
  const others = moves.filter((move) => move !== chosen);
  const pair = costOf(chosen) ? [moves[0]!, chosen] : [chosen, others.find(costOf) ?? others[0]!];
  const [better, worse] = pair.map((move) => describeMove(getSolution(rules), open, move)) as [
    DescribedMove,
    DescribedMove,
  ];
  const both = { move: better.move, better: joinWithAnd(better.shut), worse: joinWithAnd(worse.shut) };
  const eitherWay = say('shut-the-box.why.either-way', { average: roundForReading(better.average, 1) });
  if (!costOf(pair[1]!)) return [say('shut-the-box.why.as-good', both), eitherWay];
  if (worse.average - better.average < TINY_GAP * worse.average) {
    return [say(costOf(chosen) ? 'shut-the-box.why.narrowly-poor' : 'shut-the-box.why.narrowly-good', both), eitherWay];
  }
  const places = range(1, 10).find((n) => roundForReading(better.average, n) !== roundForReading(worse.average, n))!;
  const [low, high] = [roundForReading(better.average, places), roundForReading(worse.average, places)];
  return [
    say(costOf(chosen) ? 'shut-the-box.why.poor' : 'shut-the-box.why.good', both),
    ...listReasons(rules, better, worse),
    say('shut-the-box.why.averages', { ...both, low, high }),
  ];
}

function listReasons(rules: Rules, better: DescribedMove, worse: DescribedMove): Sentence[] {
  const lead = better.hits.favourable * worse.hits.outOf - worse.hits.favourable * better.hits.outOf;
  if (!lead) return [compareTiles(rules, better, worse)];
  const most = Math.max(better.hits.outOf, worse.hits.outOf);
  const [first, second] = [better, worse].map(({ move, left, hits, ofOneDie }) => ({
    ...hits,
    move,
    ofOneDie,
    left: joinWithAnd(listTiles(left)),
    scaled: hits.favourable > 0 && hits.outOf < most,
    share: (hits.favourable * most) / hits.outOf,
    most,
  }));
  const counts = [
    say('shut-the-box.why.better-count', first!),
    say('shut-the-box.why.worse-count', { ...second!, fewer: lead > 0 }),
  ];
  return lead > 0 ? counts : [...counts, say('shut-the-box.why.not-only-count'), compareTiles(rules, better, worse)];
}

/** The reason, where the count of rolls gives none. */
function compareTiles(rules: Rules, better: DescribedMove, worse: DescribedMove): Sentence {
  if (better.left === worse.left) return say('shut-the-box.why.which-tiles');
  const [kept, instead] = [listTiles(better.left & ~worse.left), listTiles(worse.left & ~better.left)];
  const tiles = { kept: joinWithAnd(kept), instead: joinWithAnd(instead) };
  if (rules.scoring === 'digits' && kept.length < instead.length) return say('shut-the-box.why.shorter-number', tiles);
  const [low, high] = [computeScore(rules, listTiles(better.left)), computeScore(rules, listTiles(worse.left))];
  if (low < high) return say('shut-the-box.why.lower-score', { ...tiles, low, high });
  if (gap(better.shutProbability, worse.shutProbability) > 0) return say('shut-the-box.why.better-chance', tiles);
  return say('shut-the-box.why.later-rolls', tiles);
}

function describeMove(
  solution: Solution,
  open: TileSet,
  { move, hits, expectedScore: average, shutProbability }: ValuedMove,
): DescribedMove {
  if (move.type === 'roll') {
    const dice = move.diceCount === 1 ? 'oneDie' : 'twoDice';
    return { move: dice, shut: [], left: open, hits: hits!, ofOneDie: false, average, shutProbability };
  }
  const left = open ^ toTileSet(move.tiles);
  // The count is for the dice that best play would roll next.
  const hand = solution.hands[solution.policies.score.handAt[left]!]!;
  return {
    move: 'other',
    shut: move.tiles,
    left,
    hits: countHits(solution, hand, left),
    ofOneDie: hand !== solution.hands[0],
    average,
    shutProbability,
  };
}

/** Moves the point in the decimal digits, since multiplying would round 1.005 down. */
function roundForReading(value: number, places: number): number {
  if (value >= LARGE) return Math.round(value);
  const [digits, exponent] = value.toExponential().split('e');
  return Math.round(Number(`${digits}e${Number(exponent) + places}`)) / 10 ** places;
}
