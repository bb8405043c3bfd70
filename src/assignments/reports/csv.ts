import { stringify } from 'csv-stringify/sync';
import Negotiator from 'negotiator';
import type { Cell } from '../../domain/lessons/teaching.js';
import type { Notation } from '../../domain/lessons/notation.js';

/** Every file starts with this byte order mark, without which Excel would not read it as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export interface CsvStyle {
  header: boolean;
  /** Where it is a comma, Excel expects semicolons between cells. */
  decimalSign: Notation['decimalSign'];
}

/** Negotiator passes over a type that has any parameter which it was not offered, so only the weights are left in. */
const PARAMETER = /;(?!\s*q=)(?:"[^"]*"|[^;,"])*/gi;

export function prefersCsv(accept = ''): boolean {
  const negotiator = new Negotiator({ headers: { accept: accept.replace(PARAMETER, '') } });
  return negotiator.mediaType(['application/json', 'text/csv']) === 'text/csv';
}

/** RFC 4180 gives this parameter. */
export const wantsHeader = (accept = ''): boolean => !/;\s*header="?absent/i.test(accept);

export const formatCsvLines = (rows: (Cell | undefined)[][], { decimalSign }: CsvStyle): string =>
  stringify(rows, {
    delimiter: decimalSign === ',' ? ';' : ',',
    cast: { boolean: String, number: (value) => String(value).replace('.', decimalSign) },
    escape_formulas: true,
    quoted_match: /[;\t]/,
    record_delimiter: 'windows',
  });

/** Numbers each heading that repeats an earlier one, as "Monday (2)". A spreadsheet ignores case when it looks one up. */
export function makeDistinct(headings: string[]): string[] {
  const given = new Set(headings.map((heading) => heading.toLowerCase()));
  const used = new Set<string>();
  return headings.map((heading) => {
    let distinct = heading;
    const isTaken = (): boolean =>
      used.has(distinct.toLowerCase()) || (distinct !== heading && given.has(distinct.toLowerCase()));
    for (let number = 2; isTaken(); number++) distinct = `${heading} (${number})`;
    used.add(distinct.toLowerCase());
    return distinct;
  });
}

export const formatCsvHeader = (headings: string[], style: CsvStyle): string =>
  BYTE_ORDER_MARK + formatCsvLines(style.header ? [headings] : [], style);
