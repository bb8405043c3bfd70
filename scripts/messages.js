// Reads the catalogues that docs/contributors/languages.md describes, and throws at a message that is malformed or repeated.
import { readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const ID = /^[a-z][\w-]*(\.[\w-]+)+$/;
const FOR_PAGES = /^(page|home|play|teach|launch|admin)\./;
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;
const NUMBER_STYLES = ['integer', 'percent', 'percentage', 'money'];

export const getCataloguePath = (language) => `src/messages/${language}.json`;

export function parseMessage(id, source) {
  if (!ID.test(id)) throw new Error('an id is words joined by dots');
  const part = FOR_PAGES.test(id) ? 'pages' : 'api';
  const ast = parse(source, { ignoreTag: part === 'api' });
  return { id, part, source, ast, values: collectValues(ast) };
}

/** Each message's `id`, `part` ("api" or "pages"), ICU `source`, `ast`, and the elements that use each of its `values`. */
export function readMessages(file = getCataloguePath('en')) {
  const messages = new Map();
  for (const [id, source] of readEntries(file)) {
    try {
      if (messages.has(id)) throw new Error('the id is repeated');
      messages.set(id, parseMessage(id, source));
    } catch (cause) {
      throw new Error(`${file}, ${id}: ${cause.message}`, { cause });
    }
  }
  return [...messages.values()];
}

/** With any repeated keys, which JSON.parse would drop. A translation tool leaves a message empty until it is done. */
function readEntries(file) {
  const json = readFileSync(file, 'utf8');
  if (Object.values(JSON.parse(json)).some((source) => typeof source !== 'string'))
    throw new Error(`${file} must give each id some text, and nothing else`);
  const strings = (json.match(JSON_STRING) ?? []).map((string) => JSON.parse(string));
  return strings.flatMap((id, index) => (index % 2 || !strings[index + 1] ? [] : [[id, strings[index + 1]]]));
}

function collectValues(ast, values = {}) {
  for (const element of ast) {
    const { type, value, style, children, options = {} } = element;
    if (type === TYPE.number && typeof style === 'string' && !NUMBER_STYLES.includes(style))
      throw new Error(`there is no number style "${style}"`);
    // Every message is given the currency.
    if (type !== TYPE.literal && type !== TYPE.pound && value !== 'currency') (values[value] ??= []).push(element);
    collectValues(children ?? Object.values(options).flatMap(({ value }) => value), values);
  }
  return values;
}
