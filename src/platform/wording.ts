import { IntlMessageFormat } from 'intl-messageformat';
import type { MessageId, Sentence, Value } from '../domain/sentence.js';
import { ENGLISH } from '../generated/english.js';

/** Amounts are in cents, which are written only where there are any: "$1,000", but "$0.01". */
const money = { style: 'currency', currency: 'USD', scale: 0.01, trailingZeroDisplay: 'stripIfInteger' } as const;

// British lists have no comma before their last word.
const LISTS = {
  and: new Intl.ListFormat('en-GB'),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
  comma: new Intl.ListFormat('en', { type: 'unit' }),
};

const parsed: Partial<Record<MessageId, IntlMessageFormat>> = {};

/** Words a sentence, or several as one paragraph. */
export function inWords(text: Sentence | Sentence[]): string {
  if (Array.isArray(text)) return text.map(inWords).join(' ');
  const { id, values = {} } = text;
  const message = (parsed[id] ??= new IntlMessageFormat(ENGLISH[id], 'en', { number: { money } }, { ignoreTag: true }));
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? written(value) : value,
  ]);
  return message.format(Object.fromEntries(entries)) as string;
}

function written(value: Value): string {
  if (typeof value !== 'object') return String(value);
  return 'list' in value ? LISTS[value.joint].format(value.list.map(written)) : inWords(value);
}
