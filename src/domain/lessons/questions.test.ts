import { expect, test } from '@jest/globals';
import { games } from '../games/registry.js';
import { COMMA, POINT } from './notation.fixture.js';
import { asksTheSame, readAnswer, normaliseQuestion, type Question } from './questions.js';

test.each([
  [['Two', 'Seven', 'Twelve'], true],
  [['2', 'Seven', '12'], true],
  [['7', '2', '12'], false],
  [['7', '12', '13'], false],
  [['2', '7'], false],
])('the options 2, 7 and 12 are only reworded as %j: %s', (options, reworded) => {
  const before: Question = { kind: 'choice', when: 'before', prompt: 'Which?', options: ['2', '7', '12'] };
  expect(asksTheSame(before, { ...before, options })).toBe(reworded);
});

const subject = { game: games[0]!, rules: games[0]!.presets[0].rules };
const NUMBER: Question = { kind: 'number', when: 'before', prompt: 'How many?' };

test.each([1e-7, 1.234, -2.5, 1e21])('the JSON number %d is that number in any language', (given) => {
  for (const notation of [POINT, COMMA])
    expect(readAnswer(subject, NUMBER, given, notation)).toMatchObject({ value: { meaning: given } });
});

test.each([
  ['2%', 0.02],
  ['± 2 per cent', 0.02],
  ['1/100', 0.01],
  ['0,5', 0.5],
])('the tolerance "%s" is stored as %d', (typed, tolerance) => {
  const question = { ...NUMBER, answer: '25%', tolerance: typed };
  expect(normaliseQuestion(subject, question, POINT)).toMatchObject({ value: { tolerance } });
});

test.each([
  [{ answer: 370, tolerance: '2%' }],
  [{ answer: 370, tolerance: '1/2%' }],
  [{ tolerance: '2%' }],
  [{ answer: 0.5, tolerance: '-0.1' }],
  [{ answer: 0.5, tolerance: 'a bit' }],
])('the tolerance in %j is refused', (fields) => {
  expect(normaliseQuestion(subject, { ...NUMBER, ...fields }, POINT)).toMatchObject({
    refusal: { field: 'tolerance' },
  });
});
