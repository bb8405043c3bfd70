import { beforeEach, expect, test } from '@jest/globals';
import { readMessages } from '../../../scripts/messages.js';
import { buildPageWords } from '../../../scripts/page-words.js';
import { Writer } from '../../messages/formats.js';
import { bold, markedUp, money, currentWords, t } from './messages.js';
import { describeFault, describeRefusal } from './server-words.js';
import { parseNumber } from './typed-numbers.js';
import { formatList, getSeatName } from './words.js';

const english = buildPageWords('en', readMessages()).messages;
const readIn = (locale: string, own = {}) =>
  void (currentWords.value = { language: locale, locale, messages: { ...english, ...own } });
beforeEach(() => readIn('en'));

test('words plurals, choices, money and means from the built data', () => {
  expect([1, 1000].map((games) => t('play.experiment.mean', { games, mean: '5' }))).toEqual([
    'Over 1 game the mean was about 5.',
    'Over 1,000 games the mean was about 5.',
  ]);
  expect(t('page.deal-or-no-deal.event.opened', { cases: true, box: 3, prize: 1 })).toBe('Case 3 held $0.01.');
  expect(t('page.deal-or-no-deal.event.opened', { cases: false, box: 3, prize: 1e5 })).toBe('Box 3 held $1,000.');
  expect(t('page.shut-the-box.hint.outlook', { expectedScore: 11.157 })).toBe(
    'On average the turn will then score about 11.2.',
  );
  expect([formatList([1, 2, 5]), formatList([1, 2, 5], 'or'), formatList([1, 2, 5], 'comma')]).toEqual([
    '1, 2 and 5',
    '1, 2 or 5',
    '1, 2, 5',
  ]);
});

test.each([
  [0, '$0'],
  [1, '$0.01'],
  [250, '$2.50'],
  [100_000, '$1,000'],
  [14_999_999_999, '$149,999,999.99'],
])('%d cents are written %s', (cents, words) => {
  expect(money(cents)).toBe(words);
});

test('a sign that ends in a dot leaves it to the sentence', () => {
  expect(new Writer('ar', 'SAR').money(33_300)).toMatch(/333\sر\.س\u200f?$/);
});

test.each(['USD', 'GBP'])('in Arabic, %s has no Latin letters to turn its sign round', (code) => {
  expect(new Writer('ar', code).money(100_000)).toMatch(/^\P{L}*1,000\s[$£]$/u);
});

test('a name stays text, whatever it looks like', () => {
  const name = "<b>{name}</b> '#";
  expect(markedUp('teach.who', { b: bold, name })).toMatchObject([
    'Teaching as ',
    { type: 'strong', props: { children: [name] } },
  ]);
});

test('a bot is known by its kind and strategy, not its name', () => {
  const seat = { seat: 1, playerId: null, outcome: null, name: 'Robot' };
  expect(getSeatName({ ...seat, kind: 'bot', strategy: 'best' })).toBe('Bot (best)');
  expect(getSeatName({ ...seat, kind: 'player' })).toBe('Robot');
});

test.each([
  ['rules.tiles', 'rules.tiles must be a list of 1 to 12 entries', 'Tick one.', 'Tick one.'],
  ['rules.oneDie', 'So oneDie must be "never"', 'Roll every die.', 'Roll every die.'],
  [
    'rules.schedule',
    'With 5 boxes the schedule must add up to 3',
    'Give a list.',
    'With 5 boxes the schedule must add up to 3.',
  ],
  ['rules.boxes', '3 prizes cannot fill 4 boxes', undefined, '3 prizes cannot fill 4 boxes.'],
  ['attempts', 'attempts must be a whole number', undefined, 'This field must be a whole number.'],
])('words a refusal of %s for a teacher', (field, message, advice, words) => {
  expect(describeFault({ field, message }, advice)).toBe(words);
});

test('words refusals of names', () => {
  const fault = { field: 'name', message: 'name must be text' };
  expect(describeRefusal(fault.message, [fault])).toBe('The name must be text.');
  expect(describeFault({ field: 'pupils.1.name', message: 'pupils.1.name must be text' })).toBe(
    'The name must be text.',
  );
});

test("puts words in place of a field's name in any language, and leaves an ordinary word alone", () => {
  readIn('de', { 'page.field.name': 'der Name' });
  expect(describeFault({ field: 'name', message: 'name muss Text sein' })).toBe('Der Name muss Text sein.');
  readIn('ar', { 'page.field.name': 'الاسم' });
  expect(describeFault({ field: 'name', message: 'يجب أن يكون \u2068name\u2069 نصًا' })).toBe('يجب أن يكون الاسم نصًا.');
  expect(describeFault({ field: 'position.open', message: 'Leave a tile open' })).toBe('Leave a tile open.');
});

test('keeps a name in another script apart from the words around it', () => {
  expect(formatList(['Ana', 'ليلى', 7])).toBe('Ana, \u2068ليلى\u2069 and 7');
  expect(t('page.pupil.namesake', { name: 'ليلى', namesake: 2 })).toBe('\u2068ليلى\u2069 (2)');
});

test.each([
  ['de', '1.250,5', 1250.5],
  ['de', '0.005', 0.005],
  ['en', '1,5', 1.5],
  ['en', '1,250', 1250],
  ['fr', '1\u202f250,5', 1250.5],
  ['ar', '٢٫٥', 2.5],
  ['en', '1.2.3', NaN],
  ['en', '', NaN],
  ['en', '3'.repeat(309), NaN],
])('in %s, a typed %j is %d', (locale, text, number) => {
  readIn(locale);
  expect(parseNumber(text)).toBe(number);
});
