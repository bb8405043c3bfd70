import { expect, test } from '@jest/globals';
import { currentWords } from '../common/messages.js';
import { formatAmountsForInput } from '../common/words.js';
import { readRules } from './rule-inputs.js';

const FIELDS: any = {
  prizes: { rule: 'prizes', kind: 'amounts' },
  offerPercents: { rule: 'offerPercents', kind: 'numbers' },
  tiles: { rule: 'tiles', kind: 'ticks', among: [1, 2, 3, 12] },
  rounds: { rule: 'rounds', kind: 'number' },
  scoring: { rule: 'scoring', kind: 'choice' },
  shutWins: { rule: 'shutWins', kind: 'check' },
};
function read(rule: string, text: string, locale = 'en') {
  currentWords.value = { ...currentWords.value, locale };
  return readRules([FIELDS[rule]], { [rule]: text })[rule];
}

test.each([
  ['$0.01 $1,000 $1,000,000', [1, 100_000, 100_000_000]],
  ['1, 100, 1,000,', [100, 10_000, 100_000]],
  ['1,5,100,200', [100, 500, 10_000, 20_000]],
  ['$1,$5,$1,000', [100, 500, 100_000]],
  ['£.5;19.99\r\n20€', [50, 1999, 2000]],
])('reads the prizes %j in cents', (text, cents) => {
  expect(read('prizes', text)).toEqual(cents);
});

test.each(['1 000 5 000', '1,000,5,000', '0,50 1 2', '1.000 2.000', '5k 1 2', '-1 2 3', '1e3 2 3'])(
  'does not guess at the prizes %j',
  (text) => {
    expect(read('prizes', text)).toContainEqual(NaN);
  },
);

test.each([
  ['de', '0,50 €; 20, 1.000 €'],
  ['de', '0.50 20 1000'],
  ['fr', '0,50\u00a0€ 20\u00a0€ 1\u202f000\u00a0€'],
  ['es-MX', '$0.50 $20 $1,000'],
  ['ar', '٠٫٥٠، ٢٠، ١٬٠٠٠'],
])('in %s, reads the prizes %j', (locale, text) => {
  expect(read('prizes', text, locale)).toEqual([50, 2000, 100_000]);
});

test.each(['en', 'de', 'de-CH', 'fr', 'es', 'ar', 'ar-MA'])('in %s, reads back the prizes that it writes', (locale) => {
  const prizes = [1, 250, 100_000, 123_456_789];
  currentWords.value = { ...currentWords.value, locale };
  expect(read('prizes', formatAmountsForInput(prizes), locale)).toEqual(prizes);
});

test('never takes a comma between percents for a thousands mark', () => {
  expect(read('offerPercents', '50%, 90,100 110')).toEqual([50, 90, 100, 110]);
});

test('reads ticks, numbers and choices, and takes a missing tick for no', () => {
  const fields = [FIELDS.tiles, FIELDS.rounds, FIELDS.scoring, FIELDS.shutWins];
  const form = {
    'tiles.2': true,
    'tiles.3': false,
    'tiles.12': true,
    rounds: '5',
    scoring: 'count',
    title: '7',
  };
  expect(readRules(fields, form)).toEqual({ tiles: [2, 12], rounds: 5, scoring: 'count', shutWins: false });
});
