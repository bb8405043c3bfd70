import { expect, test } from '@jest/globals';
import { allOf, anyOf, say } from '../domain/sentence.js';
import { readerOf } from './reader.js';
import { inEnglish, inWords } from './wording.js';

test.each([
  [0, '$0'],
  [1, '$0.01'],
  [29, '$0.29'],
  [150, '$1.50'],
  [700, '$7'],
  [100_000_000, '$1,000,000'],
  [9_999_999_999, '$99,999,999.99'],
])('%i cents are %s', (amount, words) => {
  expect(inEnglish(say('deal-or-no-deal.amount.rounded', { amount, exact: true }))).toBe(words);
});

test.each([
  [allOf([1]), '1'],
  [allOf([1, 2, 5]), '1, 2 and 5'],
  [anyOf([1, 2, 1000]), '1, 2 or 1000'],
  [anyOf([say('shut-the-box.name'), 'chess']), 'Shut the Box or chess'],
  [{ list: ['a', 'b', 'c'], joint: 'comma' } as const, 'a, b, c'],
])('%j is listed as %s', (known, words) => {
  expect(inEnglish(say('field.choose', { field: 'x', known }))).toBe(`x must be ${words}`);
});

test("a user's text stays as it was typed", () => {
  const field = "'{a}' <b> # $& $property";
  expect(inEnglish(say('field.unknown', { field }))).toBe(`${field} is not a known field`);
});

test.each([
  ['en', 'ليلى', '\u2068ليلى\u2069'],
  ['ar', 'Alpha 7', '\u2068Alpha 7\u2069'],
])('in %s, %s cannot reorder the words around it', (language, field, isolated) => {
  expect(inWords(say('field.unknown', { field }), readerOf(language))).toContain(isolated);
  expect(inEnglish(say('field.unknown', { field }))).toBe(`${field} is not a known field`);
});
