// Reads the catalogue that docs/messages.md describes, and throws at a message that is malformed or repeated.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const ID = /^[a-z][\w-]*(\.[\w-]+)+$/;
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;
const NUMBER_STYLES = ['integer', 'percent', 'money'];

/** Each message's `id`, `part` ("api" or "pages"), ICU `source`, `ast`, and the type of each of its `values`. */
export function readMessages(folder = 'src/messages/en') {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.json'));
  const messages = new Map();
  for (const file of files.sort()) {
    const part = basename(file, '.json');
    if (part !== 'api' && part !== 'pages') throw new Error(`${file} must be named api.json or pages.json`);
    for (const [id, source] of entriesOf(join(folder, file))) {
      try {
        if (messages.has(id)) throw new Error('the id is repeated');
        if (!ID.test(id)) throw new Error('an id is words joined by dots');
        const ast = parse(source, { ignoreTag: part === 'api' });
        messages.set(id, { id, part, source, ast, values: valuesOf(ast) });
      } catch (cause) {
        throw new Error(`${file}, ${id}: ${cause.message}`, { cause });
      }
    }
  }
  return [...messages.values()];
}

/** With any repeated keys, which JSON.parse would drop. */
function entriesOf(path) {
  const json = readFileSync(path, 'utf8');
  if (Object.values(JSON.parse(json)).some((source) => !source || typeof source !== 'string'))
    throw new Error(`${path} must give each id some text, and nothing else`);
  const strings = (json.match(JSON_STRING) ?? []).map((string) => JSON.parse(string));
  return strings.flatMap((id, index) => (index % 2 ? [] : [[id, strings[index + 1]]]));
}

function valuesOf(ast, values = {}) {
  for (const element of ast) {
    const type = typeOf(element);
    if (type) (values[element.value] ??= new Set()).add(type);
    valuesOf(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value), values);
  }
  return values;
}

function typeOf({ type, style, options }) {
  if (type === TYPE.literal || type === TYPE.pound) return undefined;
  if (type === TYPE.argument) return 'Value';
  if (type === TYPE.tag) return 'Tag';
  if (type === TYPE.number && typeof style === 'string' && !NUMBER_STYLES.includes(style))
    throw new Error(`there is no number style "${style}"`);
  if (type !== TYPE.select) return 'number';
  const cases = Object.keys(options).map((key) => JSON.stringify(key));
  return options.true ? 'boolean' : `(${cases.join(' | ')})`;
}
