import Papa from 'papaparse';

export interface ClassList {
  names: string[];
  /** The lines that gave no name, so that none is lost unseen. */
  skipped: string[];
}

const FIRST = /^((pupil|student|child|legal|preferred)(['’]?s)? )?(first|given|fore|christian)( ?names?)?$/i;
const LAST = /^((pupil|student|child|legal|preferred)(['’]?s)? )?(last|family|sur|second)( ?names?)?$/i;
const FULL =
  /^(((pupil|student|child|learner)(['’]?s)?|full) ?)?names?( of \w+)?$|^(pupil|student|learner)s?$|^child(ren)?$/i;
const TITLE =
  /^(class|year|grade|form|period|room|teacher|date|total|page \d+|printed)\b|\b(register|roster|class list)\b|:$|^[^\p{L}]*$/iu;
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

/** "Lovelace, Ada" is Ada and Lovelace. */
function partsOf(cell = ''): string[] {
  const [last = '', first = '', ...rest] = cell.split(/ ?, ?/);
  return [first, last, ...rest].filter(Boolean);
}

/** Reads a list pasted from a spreadsheet or register. `swapped` corrects a wrong guess at which part is the surname. */
export function readClassList(text: string, swapped = false): ClassList {
  const lines = linesOf(text);
  const linesWith = (sign: string): number => lines.filter((line) => line.trim().includes(sign)).length;
  const delimiter = ['\t', ';'].find((sign) => 2 * linesWith(sign) > linesWith(',')) ?? ',';
  // Line by line, so that a stray quote cannot swallow the pupils below it.
  const table = lines.map((line) => cellsOf(line, delimiter));

  // "Year 7" starts a title, unless most rows start so.
  const hasGroups = most(table.filter(isWide), isTitle);
  const body = table.filter((row) => !isTitle(row) || (hasGroups && isWide(row)) || row.some(isLabel));
  const heading = headingOf(body);
  const rows = body.slice(heading ? body.indexOf(heading) + 1 : 0).filter((row) => String(row) !== String(heading));

  const lists = columnsUnder(heading ?? []) ?? guessColumns(rows, delimiter);
  function nameIn(row: string[], columns: number[]): string {
    const parts = columns.flatMap((column) => partsOf(row[column]));
    return (swapped ? parts.reverse() : parts).join(' ');
  }
  const used = new Set(rows.filter((row) => lists.some((columns) => nameIn(row, columns))));
  return {
    names: lists.flatMap((columns) => rows.map((row) => nameIn(row, columns))).filter(Boolean),
    skipped: lines.filter((_, index) => !used.has(table[index]!)).map(tidy),
  };
}

function linesOf(text: string): string[] {
  // A table copied from a PDF or a chat has only spaces or bars between its columns.
  const tabbed = text.includes('\t') ? text : text.replace(/([^\s,]) {3,}(?=\S)/g, '$1\t').replaceAll('|', '\t');
  return tabbed
    .replace(/(?:^|[\t,;])"[^"\t]*"(?=[\t,;]|$)/gm, (wrappedCell) => wrappedCell.replace(/[\r\n]+/g, ' '))
    .replace(/<[^\s<>@]+@[^\s<>]+>|\((last|sur|first)[^()\n]*\)/gi, '')
    .split(/[\r\n\u2028]+/)
    .filter((line) => /[^\s,;"\u200b]/.test(line));
}

function cellsOf(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter });
  return (errors.length ? line.split(delimiter) : data[0]!).map((cell) => tidy(cell).replace(NUMBERING, ''));
}

const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;
const width = (row: string[]): number => row.filter(Boolean).length;

const isWide = (row: string[]): boolean => width(row) > 1;
const isTitle = (row: string[]): boolean => TITLE.test(row.filter(Boolean).join(' '));
const labelOf = (cell: string): string =>
  cell
    .replace(/\(.*|[:*]/g, '')
    .replaceAll('_', ' ')
    .trim();
const isLabel = (cell: string): boolean => [FIRST, LAST, FULL].some((label) => label.test(labelOf(cell)));

/** "Last" can be a surname and "Student" a role, so a row of several cells is a heading only above all its like. */
function headingOf(rows: string[][]): string[] | undefined {
  const at = rows.findIndex((row, index) =>
    row.some((cell, column) => cell && partsOf(cell).every(isLabel) && cell !== rows[index + 1]?.[column]),
  );
  const heading = rows[at];
  const isLate = heading && isWide(heading) && rows.slice(0, at).some((row) => width(row) >= width(heading));
  return isLate && !/name/i.test(String(heading)) ? undefined : heading;
}

/** For each list in the table, the columns that make up a name, first name first. */
function columnsUnder(heading: string[]): number[][] | undefined {
  // A label that comes twice heads two lists. "Legal surname" beside "Preferred surname" does not.
  function labelled(label: RegExp): number[] {
    const first = heading.find((cell) => label.test(labelOf(cell)));
    return heading.flatMap((cell, column) => (cell === first ? column : []));
  }
  const [firsts, lasts, fulls] = [labelled(FIRST), labelled(LAST), labelled(FULL)];
  const given = firsts.length ? firsts : fulls;
  if (given.length && lasts.length) return given.map((column, list) => [column, ...lasts.slice(list, list + 1)]);
  const whole = fulls.length ? fulls : firsts;
  // One heading over "Surname, First" lines has fewer cells than they do.
  return whole.length && heading.length > 1 ? whole.map((column) => [column]) : undefined;
}

function guessColumns(rows: string[][], delimiter: string): number[][] {
  const cellsIn = (column: number): string[] => rows.flatMap((row) => row[column] || []);
  const mostly = (column: number, test: (cell: string) => boolean): boolean => most(cellsIn(column), test);
  const filled = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, column) => column).filter(
    (column) => cellsIn(column).length,
  );
  const worded = filled.filter((column) => !mostly(column, (cell) => NOT_A_NAME.test(cell)));
  const isFull = (column: number): boolean => mostly(column, (cell) => words(cell) > 1);
  // After a whole name, a column that repeats itself is a house or a teacher.
  const named = worded.filter(
    (column, place) =>
      place < (isFull(worded[0]!) ? 1 : 2) || new Set(cellsIn(column)).size > 0.7 * cellsIn(column).length,
  );
  // "Pupil 1" is a name if there is no better one.
  const columns = named.length
    ? named
    : filled.filter((column) => mostly(column, (cell) => /\p{L}/u.test(cell))).slice(0, 1);

  const inOneLine = rows.length === 1 && columns.length > 2;
  const sideBySide = (delimiter !== ',' || columns.length > 2) && columns.every(isFull);
  if (inOneLine || sideBySide) return columns.map((column) => [column]);
  return [delimiter === ',' && columns.length > 1 ? [columns[1]!, columns[0]!, ...columns.slice(2)] : columns];
}
