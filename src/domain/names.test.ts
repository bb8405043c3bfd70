import { expect, test } from '@jest/globals';
import { toNameKey, numberNamesakes } from './names.js';

test.each([
  ['sam', 'Sam'],
  ['Sam  B', 'sam\u00a0b'],
  ['山田 太郎', '山田太郎'],
  ['Thư', 'Thư'.normalize('NFD')],
  ['ﾊﾞﾅ', 'バナ'],
  ['İpek', 'ipek'],
  ['Weiß', 'WEISS'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['O’Alpha', "o'alpha"],
])('%s and %s are one name', (one, other) => expect(toNameKey(one)).toBe(toNameKey(other)));

test.each([
  ['Thư', 'Thu'],
  ['ばな', 'はな'],
  ['Zoë', 'Zoe'],
  ['Sam', 'Sam B'],
])('%s and %s are two names', (one, other) => expect(toNameKey(one)).not.toBe(toNameKey(other)));

test('only those who share a name are numbered', () => {
  expect(numberNamesakes(['Sam', 'Thu', 'sam', 'Thư', 'SAM'])).toEqual([1, null, 2, null, 3]);
});
