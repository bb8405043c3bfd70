import { findNameHeadings, isMark, findMeaning, hasWordForName, type Use } from './headings.js';
import { countFilled, withoutNumbering, type Table } from './table.js';

export interface Preselection {
  /** The row of headings, or -1. */
  heading: number;
  uses: Use[];
  /** False where the teacher must be asked. */
  sure: boolean;
}

const isMostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;

const hasParts = (cell: string): boolean => /[ ,]/.test(cell);
const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell) && !isMark(cell);
/** Notes and user names have no capitals. Nor have many scripts, but those have no small letters either. */
export const isNameLike = (cell: string): boolean => isWords(cell) && /[\p{Lu}\p{Lo}]/u.test(cell);

/** At most three columns for the name, and one for the reference. */
export function preselect(table: Table, delimiter: string): Preselection {
  const width = Math.max(0, ...table.map((row) => row.length));
  const heading = findHeadingRow(table);
  const columns = Array.from({ length: width }, (_, at) => table.slice(heading + 1).flatMap((row) => row[at] || []));
  // One heading over "Surname, First" lines has fewer cells than they do.
  const isHeaded = heading >= 0 && (table[heading]!.length > 1 || width === 1);
  const { chosen, sure } = isHeaded ? chooseByHeadings(table[heading]!, columns) : chooseByContents(columns, delimiter);
  return { heading, sure, uses: columns.map((_, at) => chosen[at] ?? 'unused') };
}

/** "Student" can be a role, so it makes a heading only above all the full rows, and if no pupil's row says it too. */
function findHeadingRow(table: Table): number {
  const lines = table.map(String);
  const recurs = (cell: string, index: number): boolean => {
    const column = table[index]!.indexOf(cell);
    return table.some((row, other) => lines[other] !== lines[index] && row[column] === cell);
  };
  const at = table.findIndex((row, index) =>
    findNameHeadings(row).some((cell) => hasWordForName(cell) || !recurs(cell, index)),
  );
  const row = table[at] ?? [];
  const isLate = countFilled(row) > 1 && table.slice(0, at).some((above) => countFilled(above) >= countFilled(row));
  return isLate && !findNameHeadings(row).some(hasWordForName) ? -1 : at;
}

interface Columns {
  chosen: Record<number, Use>;
  sure: boolean;
}

function chooseByHeadings(headings: string[], columns: string[][]): Columns {
  const meanings = headings.map(findMeaning);
  const all = (...wanted: string[]): number[] =>
    meanings.flatMap((meaning, at) => (wanted.includes(meaning) ? at : []));
  const [[first], [last], [name], [whole]] = [all('first'), all('last'), all('name'), all('whole', 'surname-first')];
  const [given, family] = [first ?? name, last ?? name];
  const isPair = given !== undefined && family !== undefined && given !== family;
  const alone = (whole ?? given ?? family)!;
  const chosen: Columns['chosen'] =
    isPair && (whole === undefined || (first !== undefined && last !== undefined))
      ? { [given]: 'first', [family]: 'last' }
      : { [alone]: meanings[alone] === 'name' ? 'whole' : (meanings[alone] as Use) };
  // A heading that comes twice may head a second list, or the parents.
  const isUnique = Object.keys(chosen).every((at) => headings.filter((cell) => cell === headings[+at]).length === 1);
  // The other half of a name may be under a heading that is not known.
  const mayBeHalf =
    Object.keys(chosen).length === 1 &&
    (['first', 'last'].includes(chosen[alone]!) || !isMostly(columns[alone]!, hasParts)) &&
    columns.some((column, at) => at !== alone && isMostly(column, isNameLike));
  const sure = isUnique && !mayBeHalf;
  const [[secondSurname], [reference]] = [all('second-surname'), all('reference')];
  if (secondSurname !== undefined && Object.values(chosen).includes('last')) chosen[secondSurname] = 'last';
  if (reference !== undefined) chosen[reference] = 'reference';
  return { chosen, sure };
}

/** With no headings, nothing tells a surname from a private note, so a second column of words is always a question. */
function chooseByContents(cells: string[][], delimiter: string): Columns {
  const columns = cells.map((column) => column.map(withoutNumbering));
  const where = (test: (cell: string) => boolean): number[] =>
    columns.flatMap((column, at) => (isMostly(column, test) ? at : []));
  const [names, worded, lettered] = [where(isNameLike), where(isWords), where((cell) => /\p{L}/u.test(cell))];
  const at = names[0] ?? worded[0] ?? lettered[0] ?? 0;
  const isWhole = isMostly(columns[at] ?? [], hasParts);
  if (isWhole || !names.includes(at + 1))
    return { chosen: { [at]: 'whole' }, sure: (worded.length || lettered.length) === 1 };
  const [left, right]: Use[] = delimiter === ',' ? ['last', 'first'] : ['first', 'last'];
  return { chosen: { [at]: left!, [at + 1]: right! }, sure: false };
}
