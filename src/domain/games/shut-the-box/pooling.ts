import { ascending, sum } from '../../numbers.js';
import type { Pooling } from '../../pooling.js';
import { bestPlayDistribution, diceTotalOdds } from './coach/index.js';
import type { Event } from './play.js';
import type { Rules } from './rules.js';
import type { View } from './state.js';

/** How often each number came up. */
type Counts = Record<number, number>;

interface Tally {
  totals: Counts;
  scores: Counts;
  /** The totals of the turn in hand, which count only if it is played to its end. */
  rolled: number[];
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

const once = (value: number): Counts => ({ [value]: 1 });

function added(parts: Counts[]): Counts {
  const all: Counts = {};
  for (const [value, count] of parts.flatMap(Object.entries<number>)) all[+value] = (all[+value] ?? 0) + count;
  return all;
}

export const pooling: Pooling<Rules, Event, View, Tally, Summary> = {
  tally(rules, before, seat, { events }) {
    let { totals, scores, rolled } = before ?? { totals: {}, scores: {}, rolled: [] };
    for (const event of events.filter((event) => event.seat === seat)) {
      if (event.type === 'rolled' && event.dice.length === rules.diceCount) rolled = [...rolled, sum(event.dice)];
      if (event.type === 'turn-ended') {
        totals = added([totals, ...rolled.map(once)]);
        scores = added([scores, once(event.score)]);
        rolled = [];
      }
    }
    return { totals, scores, rolled };
  },

  merge: (tallies) => ({
    totals: added(tallies.map(({ totals }) => totals)),
    scores: added(tallies.map(({ scores }) => scores)),
    rolled: [],
  }),

  summarise(rules, { all, mine }, theory) {
    const frequencies = (part: 'totals' | 'scores', odds: Map<number, number>): [number, Frequency][] => {
      const [counts, own] = [added(all.map((tally) => tally[part])), added(mine.map((tally) => tally[part]))];
      return ascending([...new Set([...odds.keys(), ...Object.keys(counts).map(Number)])]).map((value) => [
        value,
        { count: counts[value] ?? 0, mine: own[value] ?? 0, probability: theory ? (odds.get(value) ?? 0) : null },
      ]);
    };
    const totals = frequencies('totals', new Map(diceTotalOdds(rules).map((odds) => [odds.total, odds.probability])));
    const scores = frequencies(
      'scores',
      new Map(bestPlayDistribution(rules).map((odds) => [odds.score, odds.probability])),
    );
    return {
      turns: sum(scores.map(([, { count }]) => count)),
      diceTotals: totals.map(([total, frequency]) => ({ total, ...frequency })),
      scores: scores.map(([score, frequency]) => ({ score, ...frequency })),
      scoresAssume: 'best-play',
    };
  },
};
