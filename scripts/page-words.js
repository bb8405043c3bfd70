// Turns each language's messages for the pages into data that src/web/common/messages.ts reads with no parser.
import { readdirSync } from 'node:fs';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { readMessages } from './messages.js';

const FOLDER = 'src/messages';

export const languages = () =>
  readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** /play is kept small, so its script has no words of the other pages. */
export const isForPlay = (id) => !/^(teach|home|lti)\./.test(id);

export function pageWords(language, isWanted = () => true) {
  const entries = readMessages(`${FOLDER}/${language}`)
    .filter(({ id, part }) => part === 'pages' && isWanted(id))
    .map(({ id, ast }) => [id, ast.length === 1 && ast[0].type === TYPE.literal ? ast[0].value : ast]);
  return { language, messages: Object.fromEntries(entries) };
}
