import { numeral, writer } from './messages.js';

/** Arabic keyboards have digits and marks of their own, and a pasted amount brings its sign and unseen marks along. */
const normaliseDigits = (text: string): string =>
  text
    .replaceAll(writer.value.moneySign, ' ')
    .replace(/[\p{Sc}%٪\p{Cf}]/gu, ' ')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/(\d)[\u00a0\u202f'’٬](?=\d{3})/g, '$1')
    .replaceAll('٫', hasDecimalComma() ? ',' : '.')
    .replace(/[،؛]/g, ' ');

const hasDecimalComma = (): boolean => numeral(0.5).includes(',');

function withoutThousands(word: string): string {
  const [grouped, mark] = hasDecimalComma()
    ? [/^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, '.']
    : [/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, ','];
  return grouped.test(word) ? word.replaceAll(mark, '') : word;
}

/** Too many digits would make Infinity. */
const parseIfMatching = (pattern: RegExp, word: string): number =>
  pattern.test(word) && Number.isFinite(Number(word)) ? Number(word) : NaN;

/** One number, or NaN. A comma or a point that cannot mark the reader's thousands is a decimal sign. */
export function parseNumber(text: string): number {
  const word = withoutThousands(normaliseDigits(text).trim()).replace(',', '.');
  return parseIfMatching(/^(\d*\.)?\d+$/, word);
}

/** Numbers as a teacher types a list of them. Anything unclear, such as "1 000", gives a NaN for the server to refuse. */
export function parseNumberList(text: string, areAmounts = false): number[] {
  const words = normaliseDigits(text)
    .split(/[\s;]+/)
    .map((word) => word.replace(/^,+|,+$/g, ''))
    .filter(Boolean);
  // Where something else parts the amounts, a comma within one belongs to it.
  const parts =
    areAmounts && words.length > 1
      ? words.map(withoutThousands).map((word) => (hasDecimalComma() ? word.replace(',', '.') : word))
      : words.flatMap((word) => word.split(','));
  return parts.map((part) => parseIfMatching(/^((0|[1-9]\d*)(\.\d\d?)?|\.\d\d?)$/, part));
}

/** As `parseNumber` reads it back. */
export const formatForInput = (value: number): string =>
  numeral(value, { useGrouping: false, maximumSignificantDigits: 15 });
