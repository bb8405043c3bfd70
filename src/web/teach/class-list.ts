import Papa from 'papaparse';

export interface ClassList {
  names: string[];
  /** The lines that were taken for headings, so that none is lost unseen. */
  skipped: string[];
}

const FIRST = /^((pupil|student|child|legal|preferred)(['’]?s)? )?(first|given|fore|christian)( ?names?)?$/i;
const LAST = /^((pupil|student|child|legal|preferred)(['’]?s)? )?(last|family|sur|second)( ?names?)?$/i;
const FULL =
  /^(((pupil|student|child|learner)(['’]?s)?|full) ?)?names?( of \w+)?$|^(pupil|student|learner)s?$|^child(ren)?$/i;
const TITLE =
  /^(class|year|grade|form|period|room|teacher|date|total)\b|\b(register|roster|class list)\b|:$|^[^\p{L}]*$/iu;
const NUMBERING = /^(\(?#?\d+\s*[.):\-–]\s*|#?\d+\s+|[-–•*·]\s*)(?=\P{N})/u;
/** What else a register holds: numbers, dates, tutor groups, addresses and marks. */
const NOT_A_NAME = /[\d@]|^[^\p{L}]*$|^([fm]|male|female|boy|girl|yes|no|present|absent|late)$/iu;

const tidy = (cell: string): string =>
  cell
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .normalize('NFC');

const words = (name: string): number => name.split(/,? |,/).length;

/** "Lovelace, Ada" is Ada Lovelace. */
function inOrder(name: string): string {
  const [last, first, ...rest] = name.split(/ ?, ?/);
  return [first, last, ...rest].filter(Boolean).join(' ');
}

/** Reads a list pasted from a spreadsheet or register. `swapped` corrects a wrong guess at which part is the surname. */
export function readClassList(text: string, swapped = false): ClassList {
  const lines = text.split(/[\r\n\u2028]+/).filter((line) => /[^\s,;"\u200b]/.test(line));
  const delimiter = ['\t', ';'].find((sign) => lines.some((line) => line.trim().includes(sign))) ?? ',';
  // Line by line, so that a stray quote cannot swallow the pupils below it.
  const table = lines.map((line) => cellsOf(line, delimiter));
  const isHeading = (row: string[]): boolean =>
    row.some((cell) =>
      inOrder(cell)
        .split(/ (?=first|last|sur|fore)/i)
        .every(isLabel),
    );
  const headingAt = table.findIndex(isHeading);
  const isPupils = table.map(
    (row, index) => index > headingAt && !isHeading(row) && !TITLE.test(row.filter(Boolean).join(' ')),
  );
  const rows = table.filter((_, index) => isPupils[index]);

  const columns = columnsUnder(table[headingAt] ?? []) ?? guessColumns(rows, delimiter);
  const names = columns.flatMap((parts) =>
    rows.map((row) =>
      (swapped ? parts.toReversed() : parts)
        .map((column) => inOrder(row[column] ?? ''))
        .join(' ')
        .trim(),
    ),
  );
  return { names: names.filter(Boolean), skipped: lines.filter((_, index) => !isPupils[index]).map(tidy) };
}

const isLabel = (cell: string): boolean => [FIRST, LAST, FULL].some((label) => label.test(cell.replace(/:$/, '')));

function cellsOf(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter });
  return (errors.length ? line.split(delimiter) : data[0]!).map((cell) => tidy(cell).replace(NUMBERING, ''));
}

/** For each list in the table, the columns that make up a name, first name first. */
function columnsUnder(heading: string[]): number[][] | undefined {
  const labelled = (label: RegExp): number[] =>
    heading.flatMap((cell, column) => (label.test(cell.replace(/:$/, '')) ? column : []));
  const [firsts, lasts, fulls] = [labelled(FIRST), labelled(LAST), labelled(FULL)];
  const given = firsts[0] ?? fulls[0];
  if (given !== undefined && lasts.length) return [[given, lasts[0]!]];
  const whole = fulls.length ? fulls : firsts;
  // One heading over "Surname, First" lines has fewer cells than they do.
  return whole.length && heading.length > 1 ? whole.map((column) => [column]) : undefined;
}

function guessColumns(rows: string[][], delimiter: string): number[][] {
  const cellsIn = (column: number): string[] => rows.flatMap((row) => row[column] || []);
  const mostly = (column: number, test: (cell: string) => boolean): boolean =>
    cellsIn(column).filter(test).length > cellsIn(column).length / 2;
  const filled = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, column) => column).filter(
    (column) => cellsIn(column).length,
  );
  const named = filled.filter((column) => !mostly(column, (cell) => NOT_A_NAME.test(cell)));
  // "Pupil 1" is a name if there is no better one.
  const columns = named.length
    ? named
    : filled.filter((column) => mostly(column, (cell) => /\p{L}/u.test(cell))).slice(0, 1);

  const inOneLine = rows.length === 1 && columns.length > 2;
  const sideBySide =
    (delimiter !== ',' || columns.length > 2) && columns.every((column) => mostly(column, (cell) => words(cell) > 1));
  if (inOneLine || sideBySide) return columns.map((column) => [column]);
  return [delimiter === ',' && columns.length > 1 ? [columns[1]!, columns[0]!, ...columns.slice(2)] : columns];
}
