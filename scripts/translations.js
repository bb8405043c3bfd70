// Holds each translation to its English, and makes the pseudo-language.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { LANGUAGES } from './languages.js';
import { getCataloguePath, parseMessage, readMessages } from './messages.js';

const PSEUDO = 'en-XA';

/** Every language's messages, with English where one is still to be translated. */
export function readCatalogues() {
  const english = readMessages();
  const fillGaps = (language) => {
    const own = byId(readMessages(getCataloguePath(language)));
    return english.map((message) => own.get(message.id) ?? message);
  };
  return Object.fromEntries([
    ...Object.keys(LANGUAGES).map((language) => [language, fillGaps(language)]),
    [
      PSEUDO,
      english.map(({ id, ast }) =>
        parseMessage(id, printAST(id.startsWith('question.words.') ? ast : toPseudoLanguage(ast))),
      ),
    ],
  ]);
}

const byId = (messages) => new Map(messages.map((message) => [message.id, message]));

/** What is wrong with a translation, a line each. */
export function listTranslationFaults(translation, language, english = readMessages()) {
  const [sources, own] = [byId(english), byId(translation)];
  const plurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  return [
    ...english.filter(({ id }) => !own.has(id)).map(({ id }) => `${id} is missing`),
    ...translation.flatMap(({ id, values }) => {
      if (!sources.has(id)) return `${id} is not used`;
      const [needed, given] = [describePlaceholders(sources.get(id).values), describePlaceholders(values)];
      if (needed !== given) return `${id} needs ${needed || 'no placeholders'}, but has ${given || 'none'}`;
      return Object.values(values)
        .flat()
        .flatMap(({ type, options }) => (type === TYPE.plural ? Object.keys(options) : []))
        .filter((form) => !form.startsWith('=') && !plurals.includes(form))
        .map((form) => `${id} has the plural "${form}", which the language has not`);
    }),
  ];
}

/** A translation may use a value more or less often, and count in plurals where English has no need. */
const describePlaceholders = (values) =>
  Object.entries(values)
    .map(([name, elements]) => `{${[name, ...new Set(elements.flatMap(listKinds).sort())].join(', ')}}`)
    .sort()
    .join(' ');

function listKinds({ type, style, options }) {
  if (type === TYPE.argument) return [];
  if (type === TYPE.tag) return 'tag';
  if (type === TYPE.select) return Object.keys(options);
  return ['number', ...[style?.parsedOptions?.style ?? style].filter((name) => typeof name === 'string')];
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const ACCENTED = [...'áƀçðéƒĝĥíĵķļḿñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻḾÑÓÞǪŔŠŢÚṼŴẊÝŽ'];

/** No plain letter is left, and doubled vowels make the words a third longer. */
const toPseudoLanguage = (ast) =>
  ast.map(({ value, children, options, ...element }) => ({
    ...element,
    value:
      element.type === TYPE.literal
        ? value.replace(/[aeiou]/g, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED[LETTERS.indexOf(letter)])
        : value,
    children: children && toPseudoLanguage(children),
    options:
      options &&
      Object.fromEntries(Object.entries(options).map(([key, { value }]) => [key, { value: toPseudoLanguage(value) }])),
  }));
