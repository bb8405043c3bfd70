import { expect, test } from '@jest/globals';
import { answersIn, figuresIn } from '../../../lessons/unit-plan.fixture.js';
import { range, sum } from '../../../numbers.js';
import { coach, listDiceTotalOdds, type Analysis, type Question } from '../coach/index.js';
import { presets } from '../presets.js';
import type { Rules } from '../rules.js';
import { fairDie } from './fair-die.js';
import { fairGame } from './fair-game.js';
import { trees } from './trees.js';

const near = (value: number) => expect.closeTo(value, 9);
const hundredths = (value: number) => Number(value.toFixed(2));

function coachOf({ assignments: [plan] }: typeof trees) {
  const rules = { ...presets.find(({ id }) => id === plan!.preset)!.rules, ...plan!.rules };
  const at = (question: Question, changes?: Partial<Rules>) =>
    (coach.analyse({ ...rules, ...changes }, question) as { value: Analysis }).value;
  return { rules, at, games: plan!.games };
}

test("every figure in the lesson on a fair die is the coach's", () => {
  const { rules, games } = coachOf(fairDie);
  const chance = listDiceTotalOdds(rules).find(({ total }) => total === 6)!.probability;
  const choose = (n: number, k: number): number => (k ? (choose(n - 1, k - 1) * n) / k : 1);
  const between = (rolls: number, least: number, most: number) =>
    sum(range(least, most).map((k) => choose(rolls, k) * chance ** k * (1 - chance) ** (rolls - k)));
  expect(figuresIn(fairDie)).toEqual({
    ...{ games, six: 6, hundred: 100, rolls: 60, fewest: 5, most: 15, fewRolls: 12, manyRolls: 600 },
    ...{ trialRolls: 50, trialHits: 12, loadedHits: 180, nextRolls: 200, firstStep: 10 },
    chance: near(chance),
    expected: near(60 * chance),
    exactInHundred: Math.round(100 * between(60, 10, 10)),
    usualInHundred: Math.round(100 * between(60, 5, 15)),
    fewChance: hundredths(between(12, 12 / 3, 12)),
    manyExpected: near(600 * chance),
    relative: 12 / 50,
    loadedShare: 180 / 600,
    nextHits: (180 * 200) / 600,
  });
  expect(between(600, 180, 600)).toBeLessThan(1e-9);
  expect(answersIn(fairDie)).toEqual([12 / 50, 60, expect.stringContaining('matter less and less')]);
});

test("every figure in the lesson on trees is the coach's", () => {
  const { rules, at, games } = coachOf(trees);
  const hits = (open: number[]) => at({ open }).moves[0]!.hits!.favourable;
  const leaving = (...scores: number[]) =>
    near(
      36 * sum(at({}).distribution.flatMap(({ score, probability }) => (scores.includes(score) ? probability : []))),
    );
  expect(figuresIn(trees)).toEqual({
    ...{ games, tiles: rules.tiles, sides: rules.dieSides, players: 36 },
    firstHits: hits([1, 2, 3]),
    secondHits: hits([1, 2]),
    thirdHits: hits([1]),
    thirdMisses: rules.dieSides - hits([1]),
    pastFirst: leaving(0, 1, 2),
    pastSecond: leaving(0, 1),
    pastThird: leaving(0),
    outFirst: leaving(3),
    outSecond: leaving(2),
    outThird: leaving(1),
    outEarly: leaving(2, 3),
    withFourOneIn: near(1 / at({}, { tiles: [1, 2, 3, 4] }).shutProbability),
  });
  expect(answersIn(trees)).toEqual(['6/36', '30/36', '5/36']);
});

test("every figure in the lesson on a fair game is the coach's", () => {
  const { rules, at, games } = coachOf(fairGame);
  function match(changes?: Partial<Rules>) {
    const { winProbability, tieProbability } = at({ goal: 'win' }, changes);
    return { first: winProbability!, draw: tieProbability!, second: 1 - winProbability! - tieProbability! };
  }
  const lead = (changes: Partial<Rules>) => match(changes).first - match(changes).second;
  const example = { tiles: [1, 2, 3], shutWins: false };
  const [set, fair, other] = [match(), match({ shutWins: false }), match({ tiles: [7] })];
  const { favourable, outOf } = at({}).moves[0]!.hits!;
  expect(figuresIn(fairGame)).toEqual({
    ...{ games, matches: 2 * games, tile: rules.tiles[0], hits: favourable, falls: outOf, contests: 81 },
    ...{ otherTile: 7, otherOutOf: 6, firstPoints: 5, fewestTiles: 3, least: 0.2, most: 0.25 },
    firstWins: near(81 * set.first),
    firstMisses: near(81 * (1 - set.first)),
    secondWins: near(81 * set.second),
    draws: near(81 * set.draw),
    fairWins: near(81 * fair.first),
    fairDraws: near(81 * fair.draw),
    secondPoints: near((5 * set.first) / set.second),
    otherHit: near(6 * other.first),
    otherMiss: near(6 * (1 - other.first)),
    otherSecondWins: near(outOf * other.second),
    exampleTiles: example.tiles,
    exampleChance: hundredths(at({}, example).shutProbability),
  });
  const changes = [{ diceCount: 1 }, { tiles: [6, 7] }, { shutWins: false }, example];
  expect(changes.map((change) => Math.abs(lead(change)) < 1e-9)).toEqual([false, false, true, true]);
  expect(answersIn(fairGame)).toEqual([
    '5/36',
    expect.stringContaining('same chance'),
    expect.stringContaining('Turn off'),
  ]);
});
