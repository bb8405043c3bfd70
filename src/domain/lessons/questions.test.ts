import { expect, test } from '@jest/globals';
import { games } from '../games/registry.js';
import { isReworded, judgeAnswer, type Question } from './questions.js';

test.each([
  [['Two', 'Seven', 'Twelve'], true],
  [['2', 'Seven', '12'], true],
  [['7', '2', '12'], false],
  [['7', '12', '13'], false],
  [['2', '7'], false],
])('the options 2, 7 and 12 are only reworded as %j: %s', (options, reworded) => {
  const before: Question = { kind: 'choice', when: 'before', prompt: 'Which?', options: ['2', '7', '12'] };
  expect(isReworded(before, { ...before, options })).toBe(reworded);
});

test.each([1e-7, 1.234, -2.5, 1e21])('the JSON number %d is that number in any language', (answer) => {
  const subject = { game: games[0]!, rules: games[0]!.presets[0].rules };
  const question: Question = { kind: 'number', when: 'before', prompt: 'How many?', answer, tolerance: 0 };
  for (const decimalSign of ['.', ','] as const) {
    const judged = judgeAnswer(subject, question, answer, {
      decimalSign,
      words: { outOf: [], percent: [], money: [] },
    });
    expect(judged).toEqual({ ok: true, value: { meaning: answer, correct: true } });
  }
});
