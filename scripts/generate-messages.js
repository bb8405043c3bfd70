// Writes the types that check each message's id and values, and the messages that the server words.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readMessages } from './messages.js';

const messages = readMessages();
const of = (part) => messages.filter((message) => message.part === part);

function signature({ id, values }) {
  const fields = Object.entries(values).map(([name, types]) => `'${name}': ${[...types].join(' & ')}`);
  return `  '${id}': [${fields.length ? `values: { ${fields.join('; ')} }` : ''}];\n`;
}

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/messages.ts',
  `export interface ApiMessages<Value> {\n${of('api').map(signature).join('')}}\n\n` +
    `export interface PageMessages<Value, Tag> {\n${of('pages').map(signature).join('')}}\n`,
);
const sources = Object.fromEntries(of('api').map(({ id, source }) => [id, source]));
writeFileSync('src/generated/english.ts', `export const ENGLISH = ${JSON.stringify(sources, null, 2)};\n`);
