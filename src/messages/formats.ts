import { formatToParts, type Formats, type Formatters } from 'intl-messageformat';
import { LANGUAGES } from '../generated/languages.js';

// How values are written into messages, by the server and the pages alike.

export const DEFAULT_CURRENCY = 'USD';

export type Message = Parameters<typeof formatToParts>[0];

const LISTS = { and: 'conjunction', or: 'disjunction' } as const;

export type Joint = keyof typeof LISTS | 'comma';

const FORMATS = {
  number: {
    integer: { maximumFractionDigits: 0 },
    percent: { style: 'percent' },
    percentage: { style: 'percent', scale: 0.01, maximumFractionDigits: 2 } as Formats['number'][string],
    money: {},
  },
  date: {},
  time: {},
} satisfies Formats;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[^\P{L}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

export const isRightToLeft = (locale: string): boolean => !!LANGUAGES[locale.split('-')[0]!]?.rightToLeft;

export class Writer {
  /** For `Intl`. Tiles, dice, codes and the rules' own words have Western digits, so every number does. */
  readonly tag: string;
  private readonly made = new Map<string, unknown>();
  private readonly formatters: Formatters = {
    getNumberFormat: (_, options) =>
      options === FORMATS.number.money
        ? ({ format: (cents: number) => this.money(cents) } as Intl.NumberFormat)
        : this.intl(Intl.NumberFormat, options as Intl.NumberFormatOptions),
    getDateTimeFormat: (_, options) => this.intl(Intl.DateTimeFormat, options),
    getPluralRules: (_, options) => this.intl(Intl.PluralRules, options),
  };

  /** `locale` is a language and perhaps a region, as in `es-MX`. */
  constructor(
    readonly locale: string,
    readonly currency = DEFAULT_CURRENCY,
  ) {
    this.tag = `${locale}-u-ca-gregory-nu-latn`;
  }

  parts<Part>(message: Message, values: Record<string, unknown>): (Part | string)[] {
    const all = { currency: this.currency as Part, ...values } as Record<string, Part>;
    return formatToParts<Part>(message, this.tag, this.formatters, FORMATS, all).map(({ value }) => value);
  }

  number(value: number, options: Intl.NumberFormatOptions = {}): string {
    return this.intl(Intl.NumberFormat, options).format(value);
  }

  time(moment: Date): string {
    return this.intl(Intl.DateTimeFormat, { dateStyle: 'medium', timeStyle: 'short' } as const).format(moment);
  }

  /** "$1,000", and cents only where there are any: "$0.01". The oldest browsers have no option for that. */
  money(cents: number): string {
    return withPlainSign(this.moneyFormat(Math.round(Math.abs(cents)) % 100 ? 2 : 0).format(cents / 100));
  }

  get moneySign(): string {
    return withPlainSign(findCurrencySign(this.moneyFormat(0)));
  }

  /** "1, 2 and 5". English lists are British, with no comma before their last word. */
  list(items: readonly string[], joint: Joint): string {
    const locale = this.locale.startsWith('en') ? 'en-GB' : this.locale;
    // Most languages end even a list of units with "and".
    return joint === 'comma'
      ? items.join(isRightToLeft(locale) ? '، ' : ', ')
      : this.intl(Intl.ListFormat, { type: LISTS[joint] }, locale).format(items);
  }

  /** Keeps text of the other direction, such as a name, from reordering what is around it. */
  isolated(text: string): string {
    const isForeign = (isRightToLeft(this.locale) ? LEFT_TO_RIGHT : RIGHT_TO_LEFT).test(text);
    return isForeign ? `\u2068${text}\u2069` : text;
  }

  /** Isolates each text that the message will show. */
  isolating(message: Message, values: Record<string, unknown>): Record<string, unknown> {
    const entries = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' && !selectsOnValue(message, name) ? this.isolated(value) : value,
    ]);
    return Object.fromEntries(entries) as Record<string, unknown>;
  }

  /** Play money belongs to no country, so "$" will do for "US$". A sign in the reader's own script is kept. */
  private moneyFormat(digits: number): Intl.NumberFormat {
    const options = {
      style: 'currency',
      currency: this.currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    } as const;
    return this.once(`money ${digits}`, () => {
      const usual = new Intl.NumberFormat(this.tag, options);
      const narrow = { ...options, currencyDisplay: 'narrowSymbol' } as const;
      return /[A-Z]/.test(findCurrencySign(usual)) ? new Intl.NumberFormat(this.tag, narrow) : usual;
    });
  }

  private intl<Made, Options>(
    Format: new (tag: string, options: Options) => Made,
    options: Options,
    tag = this.tag,
  ): Made {
    return this.once(Format.name + JSON.stringify(options), () => new Format(tag, options));
  }

  /** A format takes far longer to make than to use. */
  private once<Made>(key: string, make: () => Made): Made {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Made;
  }
}

/** Even the narrow sign is "US$" in Arabic, and would be drawn as "$US". The dot that ends "ر.س." would double a full stop. */
const withPlainSign = (money: string): string => money.replace(/[A-Z]{2}(?=[$£¥])|\.(?=\u200f?$)/, '');

const findCurrencySign = (format: Intl.NumberFormat): string =>
  format.formatToParts(0).find(({ type }) => type === 'currency')!.value;

const selectsOnValue = (message: Message, name: string): boolean =>
  message.some((element) =>
    'options' in element
      ? element.value === name || Object.values(element.options).some(({ value }) => selectsOnValue(value, name))
      : 'children' in element && selectsOnValue(element.children, name),
  );
