import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readMessages } from '../../scripts/messages.js';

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

const scratch = mkdtempSync(join(tmpdir(), 'oddsbox-messages-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  ['repeated', { 'api.json': '{ "a.b": "One", "a.b": "Two" }' }],
  ['repeated', { 'api.json': '{ "a.b": "One" }', 'game/pages.json': '{ "a.b": "Two" }' }],
  ['EXPECT_ARGUMENT_CLOSING_BRACE', { 'api.json': '{ "a.b": "Tile {tile" }' }],
  ['MISSING_OTHER_CLAUSE', { 'api.json': '{ "a.b": "{n, plural, one {tile}}" }' }],
  ['UNCLOSED_TAG', { 'pages.json': '{ "a.b": "<b>Deal" }' }],
  ['no number style', { 'api.json': '{ "a.b": "{n, number, dollars}" }' }],
  ['some text', { 'api.json': '{ "a": { "b": "Nested" } }' }],
  ['joined by dots', { 'api.json': '{ "Deal": "Deal" }' }],
  ['must be named', { 'words.json': '{}' }],
])('a catalogue is refused with "%s"', (fault, files) => {
  const folder = mkdtempSync(join(scratch, 'en-'));
  for (const [file, json] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), json);
  }
  expect(() => readMessages(folder)).toThrow(fault);
});
