import { stringify } from 'csv-stringify/sync';
import Negotiator from 'negotiator';
import type { Cell } from '../../domain/lessons/teaching.js';
import type { Notation } from '../../domain/lessons/typed-number.js';

/** How Excel knows UTF-8. It starts every file. */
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

export const csvLines = (rows: (Cell | undefined)[][], { decimalSign }: CsvStyle): string =>
  stringify(rows, {
    delimiter: decimalSign === ',' ? ';' : ',',
    cast: { boolean: String, number: (value) => String(value).replace('.', decimalSign) },
    escape_formulas: true,
    quoted_match: /[;\t]/,
    record_delimiter: 'windows',
  });

export const csvStart = (headings: string[], style: CsvStyle): string =>
  BYTE_ORDER_MARK + csvLines(style.header ? [headings] : [], style);
