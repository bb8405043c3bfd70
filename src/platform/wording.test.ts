import { expect, test } from '@jest/globals';
import { joinWithAnd, joinWithOr, say } from '../domain/sentence.js';
import { chooseReader } from './reader.js';
import { translateToEnglish, translateSentence } from './wording.js';

test.each([
  [0, '$0'],
  [1, '$0.01'],
  [29, '$0.29'],
  [150, '$1.50'],
  [700, '$7'],
  [100_000_000, '$1,000,000'],
  [9_999_999_999, '$99,999,999.99'],
])('%i cents are %s', (amount, words) => {
  expect(translateToEnglish(say('deal-or-no-deal.amount.rounded', { amount, exact: true }))).toBe(words);
});

test.each([
  [joinWithAnd([1]), '1'],
  [joinWithAnd([1, 2, 5]), '1, 2 and 5'],
  [joinWithOr([1, 2, 1000]), '1, 2 or 1000'],
  [joinWithOr([say('shut-the-box.name'), 'chess']), 'Shut the Box or chess'],
  [{ list: ['a', 'b', 'c'], joint: 'comma' } as const, 'a, b, c'],
])('%j is listed as %s', (known, words) => {
  expect(translateToEnglish(say('field.choose', { field: 'x', known }))).toBe(`x must be ${words}`);
});

test("a user's text stays as it was typed", () => {
  const field = "'{a}' <b> # $& $property";
  expect(translateToEnglish(say('field.unknown', { field }))).toBe(`${field} is not a known field`);
});

test.each([
  ['en', 'ليلى', '\u2068ليلى\u2069'],
  ['ar', 'Alpha 7', '\u2068Alpha 7\u2069'],
])('in %s, %s cannot reorder the words around it', (language, field, isolated) => {
  expect(translateSentence(say('field.unknown', { field }), chooseReader(language))).toContain(isolated);
  expect(translateToEnglish(say('field.unknown', { field }))).toBe(`${field} is not a known field`);
});
