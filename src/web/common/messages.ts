import { formatToParts, type Formats, type Formatters } from 'intl-messageformat';
import { h, type ComponentChild, type ComponentChildren } from 'preact';
import type { PageMessages } from '../../generated/messages.js';

declare global {
  /** One language's messages, from a script that the page runs first. The build has parsed all but the plain ones. */
  const oddsboxWords: { language: string; messages: Record<string, string | Parameters<typeof formatToParts>[0]> };
}

type Plain = PageMessages<string | number, never>;
type Tag = (children: ComponentChildren) => ComponentChild;
type Marked = PageMessages<ComponentChild, Tag>;

export type PageMessageId = keyof Plain;

export const language = (): string => oddsboxWords.language;

/** A message of the catalogue, as text. */
export const worded = <Id extends PageMessageId>(id: Id, ...values: Plain[Id]): string =>
  partsOf(id, values.at(0)).join('');

/** A message that has tags, or elements among its values. */
export const markedUp = <Id extends PageMessageId>(id: Id, ...values: Marked[Id]): ComponentChildren =>
  partsOf(id, values.at(0));

/** For a message's `<b>`. */
export const bold: Tag = (children) => h('strong', null, children);

/** "$1,000", and cents only where there are any: "$0.01". The oldest browsers have no option for that. */
export const money = (cents: number): string =>
  (cents / 100).toLocaleString(language(), {
    style: 'currency',
    currency: 'USD',
    minimumFractionDigits: Math.round(Math.abs(cents)) % 100 ? 2 : 0,
  });

const FORMATS: Formats = {
  number: {
    integer: { maximumFractionDigits: 0 },
    percent: { style: 'percent' },
    percentage: { style: 'percent', maximumFractionDigits: 2, ...{ scale: 0.01 } },
    money: {},
  },
  date: {},
  time: {},
};

const FORMATTERS: Formatters = {
  getNumberFormat: (locale, options) =>
    options === FORMATS.number.money
      ? ({ format: money } as Intl.NumberFormat)
      : new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
  getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
  getPluralRules: (...args) => new Intl.PluralRules(...args),
};

function partsOf(id: PageMessageId, values: object = {}): ComponentChild[] {
  const message = oddsboxWords.messages[id]!;
  if (typeof message === 'string') return [message];
  const parts = formatToParts(message, language(), FORMATTERS, FORMATS, values as Record<string, ComponentChild>);
  return parts.map(({ value }) => value);
}
