import assert from 'node:assert/strict';
import fc from 'fast-check';
import { currentWords } from '../../../src/web/common/messages.js';
import { formatForInput, parseNumber, parseNumberList } from '../../../src/web/common/typed-numbers.js';
import { edited, edits } from './mutations.js';
import { assertStorable, built, type Parser } from './parser.js';

const { readNumber } = await built('domain/lessons/typed-number');
const { buildNotation } = await built('platform/notation');
const { chooseReader } = await built('platform/reader');

const LOCALES = ['en-GB', 'en-IN', 'de-CH', 'de', 'fr', 'es', 'es-MX', 'ar', 'ar-EG', 'ar-MA'];
const notations = new Map(LOCALES.map((locale) => [locale, buildNotation(chooseReader(locale))]));
const WORDS = Object.values<string[]>(notations.get('en-GB').words).flat();
const SIGNS = [...'0019.,/ %$£-+=≈½⅚٣٫٬·’;e():\u0307', '...', 'P(7)=', '000', ',000', '.000', ' 000'];

const formats = new Map(
  LOCALES.map((locale) => [
    locale,
    (['decimal', 'currency'] as const).map(
      (style) => new Intl.NumberFormat(locale, { style, currency: 'GBP', currencyDisplay: 'narrowSymbol' }),
    ),
  ]),
);

const inputs = fc.record({
  locale: fc.constantFrom(...LOCALES),
  cents: fc.oneof(fc.integer({ min: -1e11, max: 1e11 }), fc.nat(200_000)),
  outOf: fc.integer({ min: 51, max: 999 }),
  form: fc.nat(4),
  faults: fc.oneof(edits(SIGNS, 400), edits([...SIGNS, ...WORDS.map((word) => ` ${word} `)])),
});

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 300,
  accepts({ locale, cents, outOf, form, faults }) {
    const notation = notations.get(locale);
    if (currentWords.value.locale !== locale) currentWords.value = { ...currentWords.value, locale };
    const [decimal, money] = formats.get(locale)!;
    const [value, size, count] = [cents / 100, Math.abs(cents) / 100, Math.abs(cents) % outOf];
    const written: [string, number][] = [
      [decimal!.format(value), value],
      [money!.format(value), value],
      [`${count} out of ${outOf}`, count / outOf],
      [`${2 * count}/${2 * outOf} = ${count}/${outOf}`, count / outOf],
      [`${count}%`, count / 100],
    ];
    for (const [text, meant] of written) assert.equal(readNumber(text, notation).number?.value, meant, text);
    // The pages take no lakhs, since 1,10,100 may be a list.
    const grouped = /,\d\d,/.test(decimal!.format(size)) ? NaN : size;
    assert.deepEqual([decimal!.format(size), formatForInput(size)].map(parseNumber), [grouped, size]);
    assert.deepEqual(parseNumberList(`${decimal!.format(size)}; ${formatForInput(size)}`, true), [grouped, size]);

    const typed = edited(written[form]![0], faults);
    for (const number of [parseNumber(typed), ...parseNumberList(typed), ...parseNumberList(typed, true)])
      assert(Number.isNaN(number) || (Number.isFinite(number) && number >= 0), `A page reads ${number}`);
    const { number: read = null } = readNumber(typed, notation);
    assertStorable(read);
    if (read?.form === 'fraction') assert.equal(read.value, read.numerator / read.denominator);
    return read !== null;
  },
};
