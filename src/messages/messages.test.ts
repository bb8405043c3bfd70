import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { LANGUAGES } from '../../scripts/languages.js';
import { getCataloguePath, parseMessage, readMessages } from '../../scripts/messages.js';
import { listTranslationFaults } from '../../scripts/translations.js';
import { buildNotation } from '../platform/notation.js';
import { DEFAULT_READER } from '../platform/reader.js';

/** The ids that the code does not name, whole or as a template with a fixed start, such as `problem.${code}`. */
function unused(ids: string[], code: string) {
  const names = [...code.matchAll(/(?<=['"`])[a-z][\w-]*\.([\w.-]|\$\{[^}]+\})+(?=['"`])/g)].map(
    ([name]) => new RegExp(`^${name.replace(/\$\{[^}]+\}|\./g, (piece) => (piece === '.' ? '\\.' : '[\\w-]+'))}$`),
  );
  return ids.filter((id) => !names.some((name) => name.test(id)));
}

test('every message is well formed, has its own id, and is used', () => {
  const code = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !/generated|\.(test|fixture)\./.test(file))
    .map((file) => readFileSync(join('src', file), 'utf8'));
  const ids = readMessages().map(({ id }) => id);
  expect(unused(ids, code.join('\n'))).toEqual([]);
});

test('an unused message is found', () => {
  const ids = ['a.one', 'a.on', 'b.x.name', 'b.x.y.name', 'c.x'];
  expect(unused(ids, "say('a.one'); say(`b.${preset.id}.name`); `${a}.${b}`")).toEqual(['a.on', 'b.x.y.name', 'c.x']);
});

test('each file is a language', () => {
  const files = readdirSync('src/messages').filter((file) => file.endsWith('.json'));
  expect(files.map((file) => `src/messages/${file}`).sort()).toEqual(
    Object.keys(LANGUAGES).map(getCataloguePath).sort(),
  );
});

test.each(Object.keys(LANGUAGES))('%s has every message, with the placeholders of the English', (language) => {
  expect(listTranslationFaults(readMessages(getCataloguePath(language)), language)).toEqual([]);
});

const catalogue = (sources: object) => Object.entries(sources).map(([id, source]) => parseMessage(id, source));

test.each([
  ['Tile', {}, 'page.a is missing'],
  ['Tile', { 'page.a': 'Ficha', 'page.b': 'Caja' }, 'page.b is not used'],
  ['Tile {tile}', { 'page.a': 'Ficha {ficha}' }, 'page.a needs {tile}, but has {ficha}'],
  ['Tile {tile}', { 'page.a': 'Ficha' }, 'page.a needs {tile}, but has none'],
  ['{n, number, money}', { 'page.a': '{n, number} €' }, 'page.a needs {n, money, number}, but has {n, number}'],
  ['{n, number, ::percent}', { 'page.a': '{n, number} %' }, 'page.a needs {n, number, percent}, but has {n, number}'],
  ['<b>Deal</b>', { 'page.a': 'Trato' }, 'page.a needs {b, tag}, but has none'],
  [
    '{a, select, yes {Y} other {N}}',
    { 'page.a': '{a, select, si {S} other {N}}' },
    expect.stringContaining('{a, other, si}'),
  ],
  ['{n, number}', { 'page.a': '{n, plural, few {#} other {#}}' }, expect.stringContaining('the plural "few"')],
])('%s, translated as %j, is refused', (english, spanish, fault) => {
  expect(listTranslationFaults(catalogue(spanish), 'es', catalogue({ 'page.a': english }))).toEqual([fault]);
});

test.each([
  ['page.shut-the-box.hint.hits', '{favourable, plural, one {# sirve} other {# sirven}} de {outOf, number}'],
  [
    'teach.results.progress',
    '<b>{finished, plural, one {# acabó} other {# acabaron}} de {pupils, number}</b>, {playing, plural, one {# juega} other {# juegan}}',
  ],
])('the counts of %s may be made plural', (id, spanish) => {
  const english = readMessages().filter((message) => message.id === id);
  expect(listTranslationFaults(catalogue({ [id]: spanish }), 'es', english)).toEqual([]);
});

const scratch = mkdtempSync(join(tmpdir(), 'oddsbox-messages-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  ['repeated', '{ "a.b": "One", "a.b": "Two" }'],
  ['EXPECT_ARGUMENT_CLOSING_BRACE', '{ "a.b": "Tile {tile" }'],
  ['MISSING_OTHER_CLAUSE', '{ "a.b": "{n, plural, one {tile}}" }'],
  ['UNCLOSED_TAG', '{ "page.b": "<b>Deal" }'],
  ['no number style', '{ "a.b": "{n, number, dollars}" }'],
  ['some text', '{ "a": { "b": "Nested" } }'],
  ['joined by dots', '{ "Deal": "Deal" }'],
])('a catalogue is refused with "%s"', (fault, json) => {
  writeFileSync(join(scratch, 'en.json'), json);
  expect(() => readMessages(join(scratch, 'en.json'))).toThrow(fault);
});

test('no word of a typed answer has two meanings, since all languages are read together', () => {
  const words = Object.values(buildNotation(DEFAULT_READER).words).flatMap((list) => [...new Set(list)]);
  expect(words.filter((word, index) => !word || words.indexOf(word) !== index)).toEqual([]);
});
