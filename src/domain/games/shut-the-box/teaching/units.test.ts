import { expect, test } from '@jest/globals';
import { translateSentences } from '../../../../platform/wording.fixture.js';
import { answersIn, figuresIn } from '../../../lessons/unit-plan.fixture.js';
import { range, sum } from '../../../numbers.js';
import { coach, listDiceTotalOdds, type Analysis, type Question } from '../coach/index.js';
import { presets } from '../presets.js';
import { luckOrSkill } from './luck-or-skill.js';
import { whySeven } from './why-seven.js';

const tenths = (value: number) => Number(value.toFixed(1));

function coachOf({ assignments: [plan] }: typeof whySeven) {
  const { rules } = presets.find(({ id }) => id === plan!.preset)!;
  const at = (question: Question) => (coach.analyse(rules, question) as { value: Analysis }).value;
  const playing = (strategy: string) =>
    (coach.simulate(rules, { strategy, games: 1 }, Uint32Array.of(1, 2, 3, 4)) as any).value;
  const { games, questions } = plan!;
  return {
    rules,
    at,
    playing,
    games,
    options: (questions[0] as any).options.map(translateSentences),
    falls: at({}).moves[0]!.hits!.outOf,
  };
}

test('every figure in "What happens when you add two dice?" is the coach\'s', () => {
  const { rules, at, games, options, falls } = coachOf(whySeven);
  const odds = listDiceTotalOdds(rules);
  const chance = (total: number) => odds.find((one) => one.total === total)!.probability;
  const ways = (total: number) => Math.round(chance(total) * falls);
  expect(figuresIn(whySeven)).toEqual({
    games,
    six: 6,
    seven: odds.toSorted((a, b) => b.probability - a.probability)[0]!.total,
    twelve: 12,
    sides: rules.dieSides,
    falls,
    totals: odds.length,
    sevenWays: ways(7),
    sevenPairs: ways(7) / 2,
    sevenChance: expect.closeTo(chance(7), 12),
    oneIn: falls / ways(7),
    neighbourWays: (ways(6) + ways(8)) / 2,
    twelveWays: ways(12),
    twelveChance: expect.closeTo(chance(12), 12),
    hundred: 100,
    sevensInHundred: Math.round(100 * chance(7)),
    rolls: 180,
    sevensInRolls: (180 * ways(7)) / falls,
    sixHits: at({ open: [6] }).moves[0]!.hits!.favourable,
    golfMean: tenths(at({}).expectedScore),
  });
  expect(JSON.stringify(translateSentences(whySeven.notes)).match(/[\d.,]+%/g)).toEqual(['16.7%', '2.8%']);
  expect(options.slice(0, -1)).toEqual(odds.map(({ total }) => String(total)));
  expect(answersIn(whySeven)).toEqual([ways(7), (180 * ways(7)) / falls, 'Just as likely as ever']);
});

test('every figure in "Which tiles to shut" is the coach\'s', () => {
  const { rules, at, playing, games, options, falls } = coachOf(luckOrSkill);
  const openings = at({ dice: [3, 5] }).moves.map(({ move }: any) => move.tiles as number[]);
  const oneDie = (open: number[]) => at({ open }).moves.find(({ best }) => best)!.hits!;
  const [best, random] = [playing('best'), playing('random')];
  const upset = sum(
    random.histogram.flatMap((theirs: any) =>
      best.histogram.map((ours: any) => (theirs.score < ours.score ? theirs.probability * ours.probability : 0)),
    ),
  );
  const without = (shut: number[]) => at({ open: range(1, 9).filter((tile) => !shut.includes(tile)) });
  expect([openings[0], oneDie([1, 2]).outOf, oneDie([3]).outOf]).toEqual([[8], 6, 6]);
  expect(figuresIn(luckOrSkill)).toEqual({
    games,
    sides: rules.dieSides,
    falls,
    openingTotal: 3 + 5,
    openingMoves: openings.length,
    afterBest: tenths(without([8]).expectedScore),
    smallTiles: [1, 2, 5],
    afterSmall: tenths(without([1, 2, 5]).expectedScore),
    hundred: 100,
    shutsInHundred: Math.round(100 * at({}).shutProbability),
    endTiles: [1, 2, 3],
    endTotal: 3,
    endPair: [1, 2],
    pairHits: oneDie([1, 2]).favourable,
    singleHits: oneDie([3]).favourable,
    keepPair: tenths(at({ open: [1, 2] }).expectedScore),
    keepSingle: tenths(at({ open: [3] }).expectedScore),
    bestMean: tenths(best.exactMean),
    randomMean: tenths(random.exactMean),
    highestMean: tenths(playing('highest-tiles').exactMean),
    mostMean: tenths(playing('most-tiles').exactMean),
    upsetOneIn: Math.round(1 / upset),
  });
  expect(options.map((words: string) => words.match(/\d/g)!.join()).sort()).toEqual(openings.map(String).sort());
  expect(answersIn(luckOrSkill)).toEqual([expect.stringContaining('too few to tell')]);
});
