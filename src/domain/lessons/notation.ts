/** How someone writes numbers. */
export interface Notation {
  /** It decides only what could be read either way, such as 1,250. */
  decimalSign: '.' | ',';
  /** The words that an answer may hold, each in the form that `normalise` gives. */
  words: {
    /** For the stroke in 1/6. */
    outOf: string[];
    /** For the sign in 17%. */
    percent: string[];
    /** Those that may follow an amount of money. */
    money: string[];
    /** Those that change nothing, as in "about 17 times". */
    idle: string[];
    /** As in "0.3 recurring". */
    recurring: string[];
    thousand: string[];
    million: string[];
  };
}

// These signs stand for words while a number is read. `normalise` removes powers, so nobody can type the last two.
export const MONEY = '¤';
export const RECURRING = '↻';
export const THOUSAND = '³';
export const MILLION = '⁶';

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits in runs of ten, from zero up. */
function latinDigit(digit: string): string {
  let below = 0;
  while (isDigit(digit.codePointAt(0)! - below - 1)) below++;
  return String(below % 10);
}

/** One way to write each digit, sign, word and space. A power is spoilt first, or 2² would become 22. */
export const normalise = (typed: string): string =>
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

/** Puts a sign in place of each word that is known, and # for any other. Cents are no whole unit, so ¢ is not money. */
export function replaceWordsWithSigns(text: string, words: Notation['words']): string {
  const { outOf, percent, money, idle } = words;
  const signs = new Map([
    ...outOf.map((word) => [word, '/'] as const),
    ...percent.map((word) => [word, '%'] as const),
    ...money.map((word) => [word, MONEY] as const),
    // Two spaces, so that the digits on either side never join.
    ...['', ...idle].map((phrase) => [phrase, '  '] as const),
  ]);
  const signFor = (phrase: string): string => {
    const telling = phrase.split(' ').filter((word) => !idle.includes(word));
    return signs.get(phrase) ?? signs.get(telling.join(' ')) ?? '#';
  };
  // Another word may follow these, as in "1 million pounds", so they are taken out of their phrases first.
  const leading = [
    ...words.recurring.map((word) => [word, RECURRING] as const),
    ...words.thousand.map((word) => [word, THOUSAND] as const),
    ...words.million.map((word) => [word, MILLION] as const),
  ].sort(([one], [other]) => other.length - one.length);
  const signsFor = (phrase: string): string => {
    const [word, sign] = leading.find(([word]) => `${phrase} `.startsWith(`${word} `)) ?? [];
    if (!word) return signFor(phrase);
    return phrase === word ? sign! : sign + signFor(phrase.slice(word.length + 1));
  };
  return text
    .replace(/\p{L}{0,2}[^\P{Sc}¢]/gu, MONEY)
    .replace(/\p{L}+(?: \p{L}+)*/gu, signsFor)
    .trim();
}

/** Gives a numeral with no grouping and a point for its decimals, or null if it is no numeral. */
export function readNumeral(numeral: string, decimalSign: string): string | null {
  const [, whole = numeral, sign, decimals = ''] = /^(.*)([.,·٫])(\d+)$/.exec(numeral) ?? [];
  const mayGroup = (sign === '.' || sign === ',') && isGrouped(numeral);
  if (!sign || (mayGroup && (whole.includes(sign) || sign !== decimalSign)))
    return /^\d+$/.test(numeral) || isGrouped(numeral) ? numeral.replace(/\D/g, '') : null;
  const isSound = /^\d*$/.test(whole) || (isGrouped(whole) && !whole.includes(sign));
  return isSound ? `${whole.replace(/\D/g, '')}.${decimals}` : null;
}

/** In threes, or in twos before the last three as in India. */
const isGrouped = (numeral: string): boolean => /^[1-9]\d{0,2}([., ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/.test(numeral);
