import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { translateSentences } from '../../../../platform/wording.fixture.js';
import { allowed, exhaustiveSearch, expectNear, rulesOf, smallRules, without } from './exhaustive-search.fixture.js';
import { range, sum } from '../../../numbers.js';
import { presets } from '../presets.js';
import type { Rules } from '../rules.js';
import { computeBestPlayDistribution, coach, listDiceTotalOdds, type Analysis, type Question } from './index.js';
import { MOST_CUSTOM_SOLUTIONS } from './solutions.js';

const odds = JSON.parse(readFileSync('test/fixtures/odds.fixture.json', 'utf8'));

const analyse = (rules: Rules, question: Question = {}) => allowed(coach.analyse(rules, question));
const meanOf = (chances: Analysis['distribution']) => sum(chances.map(({ score, probability }) => score * probability));
const bestOf = ({ moves }: Analysis) => moves.filter(({ best }) => best).map(({ move }) => move);

describe('known values', () => {
  test.each<any>(odds.published)('$source', ({ preset, rules, open, shutProbability }) => {
    const places = Math.min(String(shutProbability).length - 2, 14);
    expect(analyse(rulesOf(preset, rules), { open }).shutProbability).toBeCloseTo(shutProbability, places);
  });

  test.each(presets)('$id', ({ id, rules }) => {
    const known = odds.presets.find(({ preset }: any) => preset === id);
    expectNear(analyse(rules).expectedScore, known.expectedScore);
    expectNear(analyse(rules).shutProbability, known.shutProbability);
    expectNear(meanOf(computeBestPlayDistribution(rules)), known.expectedScore);
  });

  test('tile 7 alone is shut by 6 of 36 rolls', () => {
    expect(analyse(rulesOf('golf'), { open: [7] }).moves[0]!.hits).toEqual({ favourable: 6, outOf: 36 });
    expect(listDiceTotalOdds(rulesOf('golf'))).toEqual(
      [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, index) => ({ total: index + 2, probability: ways / 36 })),
    );
  });

  test('with 1 to 5 open, a 7 should shut 3 and 4', () => {
    const question = { open: range(1, 5), dice: [6, 1], goal: 'shut' as const };
    const analysis = analyse(rulesOf('traditional', { oneDie: 'never' }), question);
    expect(bestOf(analysis)).toEqual([{ type: 'shut', tiles: [3, 4] }]);
    expect(analysis.shutProbability).toBeCloseTo(0.158951, 6);
  });

  test.each(
    [
      ['only tile 1 left', 'traditional', [1], [6, 6], 1],
      ['tiles 1 to 10 left', 'traditional-full-house', range(1, 10), [3, 4], 55, { stopOn: 'seven' }],
      ['a face above 12', 'thai', [1, 12], [5, 17], 13, { dieSides: 20 }],
      ['a shut box, by digits', 'traditional-digital', [], undefined, 0],
    ].map(([name, preset, open, dice, score, changes]): any => ({ name, preset, open, dice, score, changes })),
  )('an ended turn has its score and no moves: $name', ({ preset, open, dice, score, changes }) => {
    expect(analyse(rulesOf(preset, changes), { open, dice })).toEqual({
      expectedScore: score,
      shutProbability: score ? 0 : 1,
      distribution: [{ score, probability: 1 }],
      moves: [],
    });
  });

  test('shutting 2 and 6 with an 8 needs no further roll', () => {
    const { distribution } = analyse(rulesOf('traditional'), { open: [6, 2], dice: [4, 4] });
    expect(distribution).toEqual([{ score: 0, probability: 1 }]);
  });
});

describe('ties', () => {
  test('are broken by the other goal', () => {
    // Five-sided dice can never shut tile 12.
    const hopeless = analyse(rulesOf('thai', { dieSides: 5 }), { open: [2, 3, 12], dice: [2, 3], goal: 'shut' });
    expect(hopeless.moves.map(({ shutProbability }) => shutProbability)).toEqual([0, 0]);
    expect(bestOf(hopeless)).toEqual([{ type: 'shut', tiles: [3] }]);
  });

  test('that remain are all best', () => {
    // On one die, 1 and 4 are as easy to shut as 2 and 3.
    const rules = rulesOf('traditional-missionary', { tiles: range(1, 6), diceCount: 1, oneDie: 'never' });
    const search = exhaustiveSearch(rules);
    expect(search.least.before([1, 4])).toBeCloseTo(search.least.before([2, 3]), 12);
    expect(bestOf(analyse(rules, { open: range(1, 4), dice: [5] }))).toHaveLength(2);
  });
});

test('small games agree with an exhaustive search', () => {
  const positions = smallRules.chain((rules) =>
    fc.tuple(fc.constant(rules), fc.subarray(rules.tiles, { minLength: 1 })),
  );
  const property = fc.property(positions, fc.nat(), ([rules, open], pick) => {
    const { least, surest, ...search } = exhaustiveSearch(rules);
    const falls = search.diceCounts(open).flatMap(search.falls);
    const rolled = rules.shutting.startsWith('faces') ? [] : [falls[pick % falls.length]!];
    for (const dice of [undefined, ...rolled]) {
      const [forScore, forShut] = [analyse(rules, { open, dice }), analyse(rules, { open, dice, goal: 'shut' })];
      const [score, shut] = [least, surest].map((goal) => (dice ? goal.afterRoll(open, dice) : goal.before(open)));
      for (const { expectedScore, shutProbability, distribution, moves } of [forScore, forShut]) {
        expectNear(expectedScore, score!);
        expectNear(shutProbability, shut!);
        expectNear(sum(distribution.map(({ probability }) => probability)), 1);
        expect(moves).toHaveLength((dice ? search.options(open, dice) : search.diceCounts(open)).length);
      }
      expectNear(meanOf(forScore.distribution), score!);
      expectNear(forShut.distribution.find(({ score }) => score === 0)?.probability ?? 0, shut!);
      for (const { move, hits, best, expectedScore, shutProbability } of forScore.moves) {
        const worth = (goal: typeof least) =>
          move.type === 'roll' ? goal.rolling(open, move.diceCount!) : goal.before(without(open, move.tiles));
        expectNear(expectedScore, worth(least));
        expectNear(shutProbability, worth(surest));
        expect(hits).toEqual(move.type === 'roll' ? search.hits(open, move.diceCount!) : undefined);
        if (best) expectNear(expectedScore, score!);
      }
    }
  });
  fc.assert(property, { seed: 6074, numRuns: 150 });
});

test.each<[string, Question, string, string]>([
  ['traditional', { open: [1, 10] }, 'open', 'There is no tile 10 in this game'],
  ['traditional', { open: [0] }, 'open', 'There is no tile 0 in this game'],
  ['traditional', { open: [2, 3, 2] }, 'open', 'Tile 2 is listed twice'],
  ['traditional', { dice: [1, 7] }, 'dice', 'cannot show 7'],
  ['traditional', { dice: [0, 1] }, 'dice', 'cannot show 0'],
  ['traditional', { dice: [3] }, 'dice', 'you roll two dice, not 1'],
  ['traditional', { open: [1], dice: [] }, 'dice', 'you roll two dice or one die, not 0'],
  ['traditional', { open: [], dice: [1, 2] }, 'dice', 'already shut'],
  ['golf', { dice: [1, 2] }, 'dice', 'no choice'],
])('%s refuses %j', (preset, question, field, reason) => {
  expect(translateSentences(coach.analyse(rulesOf(preset), question))).toEqual({
    ok: false,
    refusal: { code: 'invalid-request', field, reason: expect.stringContaining(reason) },
  });
});

test('a seat faces its own board, or a fresh one between turns', () => {
  const statuses = ['waiting', 'rolling', 'choosing', 'done'] as const;
  const boards = statuses.map((status) => ({ status, open: [3], dice: [1, 2], turnScores: [], score: 0 }));
  const positions = range(0, 3).map((seat) => coach.position(rulesOf('traditional'), { round: 1, boards }, seat));
  expect(positions).toEqual([{ open: range(1, 9) }, { open: [3] }, { open: [3], dice: [1, 2] }, { open: range(1, 9) }]);
});

test('custom rules are forgotten, least recently used first, and presets never are', () => {
  const custom = range(0, MOST_CUSTOM_SOLUTIONS).map((n) =>
    rulesOf('golf', { tiles: range(1, 7).filter((tile) => (n + 1) & (1 << (tile - 1))) }),
  );
  const [first, second] = custom as [Rules, Rules];
  for (const rules of [rulesOf('golf'), ...custom.slice(0, -1), first, custom.at(-1)!]) analyse(rules);
  expect([first, second].map(coach.isReady)).toEqual([true, false]);
  expect(coach.isReady(rulesOf('golf', { rounds: 9, turnOrder: 'simultaneous' }))).toBe(true);
});
