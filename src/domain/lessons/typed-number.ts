export const LONGEST_NUMBER = 100;

/** How someone writes numbers. */
export interface Notation {
  /** It decides only what could be read either way, such as 1,250. */
  decimalSign: '.' | ',';
  /**
   * The words for the stroke in 1/6, and for the sign in 17%, and those that may follow an amount of money. `idle` ones
   * change nothing, as in "about 17 times". Each is `plain`.
   */
  words: Record<'outOf' | 'percent' | 'money', string[]> & { idle?: string[] };
}

export const NUMBER_FORMS = ['decimal', 'percent', 'fraction'] as const;

export interface TypedNumber {
  value: number;
  form: (typeof NUMBER_FORMS)[number];
  /** Significant ones. A fraction has none, since it claims to be exact. */
  digits: number;
  /** Set for a fraction, and not reduced. */
  numerator?: number;
  denominator?: number;
}

/** Reads a number as a child writes it. Null if it is none, or might be two. */
export function readNumber(typed: string, { decimalSign, words }: Notation): TypedNumber | null {
  if (typed.length > LONGEST_NUMBER) return null;
  // Working may be shown, as in 6/36 = 1/6, so long as every step is the same number.
  const steps = withSigns(plain(typed), words)
    .replace(/^[=≈~]/, '')
    .split('=')
    .map((step) => numberIn(step.trim(), decimalSign));
  const last = steps.at(-1)!;
  return steps.every((step) => step?.value === last?.value) ? last : null;
}

/** 50/50 is meant as a half, and 1 100/200 may be a half more than 1. */
const MISLEADING = /^50 ?\/ ?50$|^\d{1,3} [1-9]\d\d ?\/ ?\d{3}$/;

function numberIn(text: string, decimalSign: string): TypedNumber | null {
  // Turkish puts the percent sign first.
  const tidy = text.replace(/^% ?(.+)$/, '$1%');
  const [, before, after, rest, percent] = /^(-?)(?:¤ ?)?([-+]?) ?(.+?) ?(?:¤|(%))?[.?!]*$/.exec(tidy) ?? [];
  if (!rest || (before && after) || MISLEADING.test(rest)) return null;
  const sign = before || after === '-' ? -1 : 1;

  const fraction = /^(?:(\d+) (?=\d{1,2} ?\/))?([^/]+?) ?\/ ?([^/]+)$/.exec(rest);
  if (fraction) {
    const [top, bottom] = [fraction[2]!, fraction[3]!].map((part) => decimalIn(part, decimalSign));
    if (!top || !bottom || !Number(bottom)) return null;
    const numerator = sign * (Number(fraction[1] ?? 0) * Number(bottom) + Number(top)) + 0;
    const denominator = Number(bottom) * (percent ? 100 : 1);
    return { value: numerator / denominator, form: 'fraction', digits: 0, numerator, denominator };
  }
  const decimal = decimalIn(rest, decimalSign);
  if (!decimal) return null;
  const digits = (decimal.includes('.') ? decimal.replace('.', '') : decimal.replace(/0+$/, '')).replace(/^0+/, '');
  // An exponent keeps 16.7% the same number as 0.167, which dividing would not.
  const value = sign * Number(percent ? `${decimal}e-2` : decimal) + 0;
  return { value, form: percent ? 'percent' : 'decimal', digits: digits.length };
}

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits in runs of ten, from zero up. */
function latinDigit(digit: string): string {
  let below = 0;
  while (isDigit(digit.codePointAt(0)! - below - 1)) below++;
  return String(below % 10);
}

/** One way to write each digit, sign, word and space. A power is spoilt first, or 2² would become 22. */
export const plain = (typed: string): string =>
  typed
    .replace(/\p{No}/gu, (sign) => (sign.normalize('NFKC').includes('⁄') ? ` ${sign}` : '#'))
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Cf}|\u0640|(?<=\p{L})\p{M}+/gu, '')
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/(?<=\p{L})\.(?!\d)/gu, ' ')
    .replace(/(?<=\d)-(\p{L}+)(?:-(?=\d))?/gu, ' $1 ')
    .replace(/[⁄∕÷\\]/g, '/')
    .replace(/[−–]/g, '-')
    .replace(/،/g, ',')
    .replace(/؟/g, '?')
    .replace(/٪/g, '%')
    .replace(/[٬'’\s]+/g, ' ')
    .trim();

/** Puts a sign in place of each word, and ¤ for any currency but cents, which are no whole unit. */
function withSigns(text: string, { outOf, percent, money, idle = [] }: Notation['words']): string {
  const signs = new Map([
    ...outOf.map((word) => [word, '/'] as const),
    ...percent.map((word) => [word, '%'] as const),
    ...money.map((word) => [word, '¤'] as const),
    // Two spaces, so that the digits on either side never join.
    ...['', ...idle].map((phrase) => [phrase, '  '] as const),
  ]);
  const signFor = (phrase: string): string => {
    const telling = phrase.split(' ').filter((word) => !idle.includes(word));
    return signs.get(phrase) ?? signs.get(telling.join(' ')) ?? '#';
  };
  return text
    .replace(/\p{L}{0,2}[^\P{Sc}¢]/gu, '¤')
    .replace(/\p{L}+(?: \p{L}+)*/gu, signFor)
    .trim();
}

/** A numeral with no grouping and a point for its decimals. */
function decimalIn(numeral: string, decimalSign: string): string | null {
  const [, whole = numeral, sign, decimals = ''] = /^(.*)([.,·٫])(\d+)$/.exec(numeral) ?? [];
  const mayGroup = (sign === '.' || sign === ',') && isGrouped(numeral);
  if (!sign || (mayGroup && (whole.includes(sign) || sign !== decimalSign)))
    return /^\d+$/.test(numeral) || isGrouped(numeral) ? numeral.replace(/\D/g, '') : null;
  const isSound = /^\d*$/.test(whole) || (isGrouped(whole) && !whole.includes(sign));
  return isSound ? `${whole.replace(/\D/g, '')}.${decimals}` : null;
}

/** In threes, or in twos before the last three as in India. */
const isGrouped = (numeral: string): boolean => /^[1-9]\d{0,2}([., ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/.test(numeral);
