import { range, sum } from '../../../numbers.js';
import { listDiceCounts, playerChooses, endsTurn, type Rules } from '../rules.js';
import { createShuttingRule, toTileSet, type TileSet } from '../shutting.js';

/** Where a roll leads: the tiles left open, with the bit `ENDED` if the turn is over. */
export type Step = number;
export const ENDED = 1 << 12;

export const createStep = (left: TileSet): Step => left || ENDED;

/** The ways for the dice to fall that the rules treat alike. */
export interface Roll {
  /** Its place among the rolls of every hand. */
  column: number;
  ways: number;
  stopping: boolean;
  automatic: boolean;
  /** What it may shut on a full board, ascending. */
  sets: Uint16Array;
}

/** A number of dice, and all that they can do. */
export interface Hand {
  diceCount: number;
  /** Each equally likely way for them to fall. */
  falls: Roll[];
  rolls: Roll[];
}

function listDiceOutcomes({ dieSides }: Rules, diceCount: number): number[][] {
  const faces = range(1, dieSides);
  return diceCount === 1 ? faces.map((face) => [face]) : faces.flatMap((a) => faces.map((b) => [a, b]));
}

/** Counts by the dice's total, given a count for each way that the rules' full number of dice can fall. */
export function groupByTotal(rules: Rules, countOf: (fall: number) => number): Map<number, number> {
  const counts = new Map<number, number>();
  listDiceOutcomes(rules, rules.diceCount).forEach((dice, fall) => {
    counts.set(sum(dice), (counts.get(sum(dice)) ?? 0) + countOf(fall));
  });
  return counts;
}

export const listDiceTotalOdds = (rules: Rules): { total: number; probability: number }[] =>
  [...groupByTotal(rules, () => 1)].map(([total, ways]) => ({
    total,
    probability: ways / rules.dieSides ** rules.diceCount,
  }));

/** The rules' own number of dice, and then one die if that is ever allowed. */
export function listHands(rules: Rules): Hand[] {
  let columns = 0;
  const diceCounts = rules.oneDie === 'never' ? [rules.diceCount] : [rules.diceCount, 1];
  return diceCounts.map((diceCount) => {
    const alike = new Map<string, Roll>();
    const falls = listDiceOutcomes(rules, diceCount).map((dice) => {
      const sets = Uint16Array.from(createShuttingRule(rules, dice)(toTileSet(rules.tiles))).sort();
      const stopping = endsTurn(rules, dice);
      const key = `${stopping} ${sets.join()}`;
      const roll = alike.get(key) ?? { column: columns++, ways: 0, stopping, automatic: !playerChooses(rules), sets };
      alike.set(key, roll);
      roll.ways++;
      return roll;
    });
    return { diceCount, falls, rolls: [...alike.values()] };
  });
}

/** The places in `listHands` of the hands that may be rolled with these tiles open. Under `mustRollOne` it may be just 1. */
export const listHandIndexes = (rules: Rules, open: number[]): number[] =>
  listDiceCounts(rules, open).map((diceCount) => (diceCount === rules.diceCount ? 0 : 1));

/** Room for the steps of any one roll: no total can be made in more than 124 ways. */
export const createStepBuffer = (): Uint16Array => new Uint16Array(128);

/** Writes where a roll may lead into `steps`, and gives their number. It is called too often to make arrays. */
export function findSteps({ sets, stopping, automatic }: Roll, open: TileSet, steps: Uint16Array): number {
  let count = 0;
  if (automatic) {
    const shut = sets.length && open & sets[0]!;
    if (shut) steps[count++] = createStep(open ^ shut) | (stopping ? ENDED : 0);
  } else {
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index]!;
      if (set > open) break;
      if ((set & open) === set) steps[count++] = createStep(open ^ set);
    }
  }
  if (!count) steps[count++] = open | ENDED;
  return count;
}

/** Every set of these tiles but the empty one, each after all of its own subsets. */
export function listSubsets(tiles: TileSet): TileSet[] {
  const sets = [];
  for (let set = tiles; set; set = (set - 1) & tiles) sets.push(set);
  return sets.reverse();
}
