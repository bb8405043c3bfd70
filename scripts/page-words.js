// Turns each language's messages for the pages into data that src/web/common/messages.ts reads with no parser.
import { readdirSync } from 'node:fs';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { readMessages } from './messages.js';

const FOLDER = 'src/messages';

export const languages = () =>
  readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

export function pageWords(language) {
  const entries = readMessages(`${FOLDER}/${language}`)
    .filter(({ part }) => part === 'pages')
    .map(({ id, ast }) => [id, ast.length === 1 && ast[0].type === TYPE.literal ? ast[0].value : ast]);
  return { language, messages: Object.fromEntries(entries) };
}
