import { expect, test } from '@jest/globals';
import { indexSimilarPupils } from './similar-names.js';

const areSimilar = (one: string, other: string) => indexSimilarPupils([{ name: one }])({ name: other }).length > 0;

test.each([
  ['Chloé Dubois', 'chloe  dubois'],
  ['Chloé Dubois', 'Dubois, Chloe'],
  ['Jean-Luc O’Neill', 'Jean Luc ONeill'],
  ['Anne-Marie', 'Annemarie'],
  ['Jörg Weiß', 'Joerg Weiss'],
  ['Jörg Weiß', 'Jorg Weiss'],
  ['Łukasz Søren', 'Lukasz Soren'],
  ['Işık', 'Isik'],
  ['أُسامة', 'اسامه'],
  ['Алёна', 'Алена'],
])('%s may be %s', (one, other) => {
  expect([areSimilar(one, other), areSimilar(other, one)]).toEqual([true, true]);
});

test.each([
  ['Sam B', 'Sam C'],
  ['Pupil 1', 'Pupil 2'],
  ['Amy', 'May'],
  ['राम', 'रमा'],
  ['?', '!'],
])('%s is not %s', (one, other) => {
  expect(areSimilar(one, other)).toBe(false);
});

test('references decide where both pupils have one', () => {
  const ben = { name: 'Ben', reference: '1' };
  const findSimilar = indexSimilarPupils([ben]);
  expect(findSimilar({ name: 'Ben', reference: '2' })).toEqual([]);
  expect(findSimilar({ name: 'Benjamin', reference: '1' })).toEqual([ben]);
  expect(findSimilar({ name: 'Ben', reference: '001' })).toEqual([ben]);
  expect(findSimilar({ name: 'Ben', reference: null })).toEqual([ben]);
});
