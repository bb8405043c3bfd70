import { computed, signal } from '@preact/signals';
import { h, type ComponentChild, type ComponentChildren } from 'preact';
import type { PageMessages } from '../../generated/messages.js';
import { DEFAULT_CURRENCY, isRightToLeft, Writer, type Message } from '../../messages/formats.js';

export interface Words {
  language: string;
  /** The build has parsed all but the plain ones. */
  messages: Record<string, string | Message>;
}

type Plain = PageMessages<string | number, never>;
type Tag = (children: ComponentChildren) => ComponentChild;
type Marked = PageMessages<ComponentChild, Tag>;

export type PageMessageId = keyof Plain;

/** Whatever has worded something is drawn again when this or the currency changes. `language.ts` sets it. */
export const currentWords = signal<Words & { locale: string }>({ language: 'en', locale: 'en', messages: {} });

/** `currency.ts` sets it. */
export const currency = signal(DEFAULT_CURRENCY);

export const writer = computed(() => new Writer(currentWords.value.locale, currency.value));

/** A message of the catalogue, as text. */
export const t = <Id extends PageMessageId>(id: Id, ...values: Plain[Id]): string =>
  formatParts(id, values.at(0)).join('');

/** A message that has tags, or elements among its values. */
export const markedUp = <Id extends PageMessageId>(id: Id, ...values: Marked[Id]): ComponentChildren =>
  formatParts(id, values.at(0));

/** For a message's `<b>`. */
export const bold: Tag = (children) => h('strong', null, children);

/** For a message's `<unseen>`, which only a screen reader tells. */
export const unseen: Tag = (children) => h('span', { class: 'unseen' }, children);

export const money = (cents: number): string => writer.value.money(cents);

export const numeral = (value: number, options?: Intl.NumberFormatOptions): string =>
  writer.value.number(value, options);

/** For a sum or a signed number, which runs this way in every language. */
export const leftToRight = (maths: string): string =>
  isRightToLeft(currentWords.value.locale) ? `\u2066${maths}\u2069` : maths;

/** For a title or a file's name, which may not hold the marks that keep directions apart. */
export const stripDirectionMarks = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');

function formatParts(id: PageMessageId, values: object = {}): ComponentChild[] {
  const message = currentWords.value.messages[id]!;
  return typeof message === 'string'
    ? [message]
    : writer.value.parts<ComponentChild>(message, writer.value.isolating(message, { ...values }));
}
