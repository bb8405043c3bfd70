// Writes the types that check each message's id and values, the languages, and the messages that the server words.
import { mkdirSync, writeFileSync } from 'node:fs';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { LANGUAGES } from './languages.js';
import { readCatalogues } from './translations.js';

const all = readCatalogues();
const listPart = (part, messages = all.en) => messages.filter((message) => message.part === part);

function writeValueType({ type, options }) {
  if (type === TYPE.argument) return 'Value';
  if (type === TYPE.tag) return 'Tag';
  if (type !== TYPE.select) return 'number';
  const cases = Object.keys(options).map((key) => JSON.stringify(key));
  return options.true ? 'boolean' : `(${cases.join(' | ')})`;
}

function writeSignature({ id, values }) {
  const fields = Object.entries(values).map(
    ([name, elements]) => `'${name}': ${[...new Set(elements.map(writeValueType))].join(' & ')}`,
  );
  return `  '${id}': [${fields.length ? `values: { ${fields.join('; ')} }` : ''}];\n`;
}

const write = (name, code) => writeFileSync(`src/generated/${name}.ts`, `${code}\n`);
const listApiSources = (messages) =>
  Object.fromEntries(listPart('api', messages).map(({ id, source }) => [id, source]));
const sources = Object.fromEntries(
  Object.entries(all).map(([language, messages]) => [language, listApiSources(messages)]),
);

mkdirSync('src/generated', { recursive: true });
write(
  'messages',
  `export interface ApiMessages<Value> {\n${listPart('api').map(writeSignature).join('')}}\n\n` +
    `export interface PageMessages<Value, Tag> {\n${listPart('pages').map(writeSignature).join('')}}`,
);
write(
  'languages',
  `export const LANGUAGES: Record<string, { name: string; rightToLeft?: boolean }> = ${JSON.stringify(LANGUAGES)};`,
);
write(
  'catalogues',
  `export const CATALOGUES: Record<string, Record<string, string>> = ${JSON.stringify(sources, null, 2)};`,
);
