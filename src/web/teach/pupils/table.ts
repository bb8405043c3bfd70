import Papa from 'papaparse';

export type Table = string[][];

const NUMBERING = /^(\(?#?\d+ ?[.):\-–] ?|#?\d+ |[-–•*·] ?)(?=\p{L})/u;

const tidy = (cell: string): string =>
  cell
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\u200b\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

export const withoutNumbering = (cell: string): string => cell.replace(NUMBERING, '');

export const countFilled = (row: string[]): number => row.filter(Boolean).length;

/** The cells of a paste or a CSV file, less its empty rows, and the sign that parted them. It stops once past `mostRows`. */
export function readTable(text: string, mostRows: number): { table: Table; delimiter: string } {
  const lines = splitLines(text);
  const linesWith = (sign: string): number => lines.filter((line) => line.trim().includes(sign)).length;
  // Names hold commas, so a rarer sign wins even on fewer lines.
  const delimiter = ['\t', ';'].find((sign) => 2 * linesWith(sign) > linesWith(',')) ?? ',';
  // Line by line, so that a stray quote cannot swallow the pupils below it.
  const table: Table = [];
  for (const line of lines) {
    const row = splitCells(line, delimiter);
    if (countFilled(row) && table.push(row) > mostRows) break;
  }
  return { table, delimiter };
}

function splitLines(text: string): string[] {
  // A table copied from a PDF or a chat has only spaces or bars between its columns.
  const tabbed = /[\t;]|,\S/.test(text) ? text : text.replace(/([^\s,]) {3,}(?=\S)/g, '$1\t').replaceAll('|', '\t');
  return tabbed
    .replace(/(?:^|[\t,;])"(?:[^"\t]|""){0,2000}"(?=[\t,;]|$)/gm, (wrapped) => wrapped.replace(/[\r\n]+/g, ' '))
    .replace(/<[^\s<>@]+@[^\s<>]+>/g, '')
    .replace(/\((?:last|sur|first)[^()\n]*\)/gi, (order) => order.replaceAll(',', ' '))
    .split(/[\r\n\u2028]+/)
    .filter((line) => line.trim());
}

function splitCells(line: string, delimiter: string): string[] {
  // Papa is slow to start, which tells over many lines, and only quotes need it.
  const parsed = line.includes('"') && Papa.parse<string[]>(line, { delimiter });
  return (parsed && !parsed.errors.length ? parsed.data[0]! : line.split(delimiter)).map(tidy);
}
