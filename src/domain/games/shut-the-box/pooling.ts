import { sortAscending, sum } from '../../numbers.js';
import type { Pooling } from '../../pooling.js';
import { computeBestPlayDistribution, listDiceTotalOdds } from './coach/index.js';
import type { Event } from './play.js';
import type { Rules } from './rules.js';
import type { View } from './state.js';

/** How often each number came up. */
type Counts = Record<number, number>;

/** The total of each roll of a turn, in order. It is null for a roll of fewer than all the dice. */
type Rolls = (number | null)[];

interface Tally {
  totals: Counts;
  scores: Counts;
  /** The turn in hand, which counts only if it is played to its end. */
  rolled: Rolls;
  /** Where dice are shared, each finished turn by its dice and round, so that the class's chart counts a roll once. */
  shared?: Record<string, Rolls>;
}

interface Frequency {
  count: number;
  mine: number;
  probability: number | null;
}

export interface Summary {
  turns: number;
  diceTotals: (Frequency & { total: number })[];
  scores: (Frequency & { score: number })[];
  scoresAssume: 'best-play';
}

const countOnce = (value: number): Counts => ({ [value]: 1 });

function addCounts(parts: Counts[]): Counts {
  const all: Counts = {};
  for (const [value, count] of parts.flatMap(Object.entries<number>)) all[+value] = (all[+value] ?? 0) + count;
  return all;
}

const countRolls = (rolls: Rolls): Counts => addCounts(rolls.filter((total) => total !== null).map(countOnce));

/** Every shared roll that anyone has made. The nth roll of a turn is the same for all who make it. */
function mergeShared(tallies: Tally[]): Record<string, Rolls> {
  const merged: Record<string, Rolls> = {};
  for (const [turn, rolls] of tallies.flatMap(({ shared = {} }) => Object.entries(shared))) {
    const known = (merged[turn] ??= []);
    for (const [index, total] of rolls.entries()) known[index] ??= total;
  }
  return merged;
}

/** The games of one assignment either all have shared dice, or none has. */
function countClassRolls(tallies: Tally[]): Counts {
  const shared = Object.values(mergeShared(tallies));
  return shared.length ? countRolls(shared.flat()) : addCounts(tallies.map(({ totals }) => totals));
}

export const pooling: Pooling<Rules, Event, View, Tally, Summary> = {
  tally(rules, before, seat, { events, sharedDice }) {
    let { totals, scores, rolled, shared }: Tally = before ?? { totals: {}, scores: {}, rolled: [] };
    for (const event of events.filter((event) => event.seat === seat)) {
      if (event.type === 'rolled') rolled = [...rolled, event.dice.length === rules.diceCount ? sum(event.dice) : null];
      if (event.type === 'turn-ended') {
        totals = addCounts([totals, countRolls(rolled)]);
        scores = addCounts([scores, countOnce(event.score)]);
        if (sharedDice) shared = { ...shared, [`${sharedDice} ${event.round}`]: rolled };
        rolled = [];
      }
    }
    return { totals, scores, rolled, shared };
  },

  merge: (tallies) => ({
    totals: addCounts(tallies.map(({ totals }) => totals)),
    scores: addCounts(tallies.map(({ scores }) => scores)),
    rolled: [],
    shared: mergeShared(tallies),
  }),

  summarise(rules, { all, mine }, theory) {
    const listFrequencies = (part: 'totals' | 'scores', odds: Map<number, number>): [number, Frequency][] => {
      const counts = part === 'totals' ? countClassRolls(all) : addCounts(all.map(({ scores }) => scores));
      const own = addCounts(mine.map((tally) => tally[part]));
      return sortAscending([...new Set([...odds.keys(), ...Object.keys(counts).map(Number)])]).map((value) => [
        value,
        { count: counts[value] ?? 0, mine: own[value] ?? 0, probability: theory ? (odds.get(value) ?? 0) : null },
      ]);
    };
    const totals = listFrequencies(
      'totals',
      new Map(listDiceTotalOdds(rules).map((odds) => [odds.total, odds.probability])),
    );
    const scores = listFrequencies(
      'scores',
      new Map(computeBestPlayDistribution(rules).map((odds) => [odds.score, odds.probability])),
    );
    return {
      turns: sum(scores.map(([, { count }]) => count)),
      diceTotals: totals.map(([total, frequency]) => ({ total, ...frequency })),
      scores: scores.map(([score, frequency]) => ({ score, ...frequency })),
      scoresAssume: 'best-play',
    };
  },
};
