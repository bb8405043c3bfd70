// Tells a list's pupils from its headings, titles and totals. Where it cannot tell, the teacher is asked.

import { isNameHeading, isRoleHeading, isNoPupil, isStaff, isTotal, mayBeTitle, hasWordForName } from './headings.js';
import { isNameLike } from './preselect.js';
import { countFilled, type Table } from './table.js';

interface RowGuess {
  isPupil: boolean;
  /** False where the teacher must be asked. */
  sure: boolean;
}

const PUPIL: RowGuess = { isPupil: true, sure: true };
const NOT_PUPIL: RowGuess = { isPupil: false, sure: true };
const LIKELY_PUPIL: RowGuess = { isPupil: true, sure: false };
const UNLIKELY_PUPIL: RowGuess = { isPupil: false, sure: false };

const mayBeName = (cell: string): boolean => isNameLike(cell) && !isNoPupil(cell);

/** `heading` is the row of headings or -1, and `names` has the name that each row would add. */
export function guessRows(table: Table, heading: number, names: string[]): RowGuess[] {
  const headings = table[heading] ?? [];
  const roleColumn = headings.findIndex(isRoleHeading);
  const repeatsHeadings = (row: string[]): boolean => String(row) === String(headings);
  const startsTable = (row: string[]): boolean =>
    row.some((cell, at) => cell === headings[at] && isNameHeading(cell) && hasWordForName(cell));
  const nextHeading = table.findIndex((row, at) => at > heading && startsTable(row) && !repeatsHeadings(row));
  // A single cell just above another table's headings is likely to be its title.
  const hasTitle = nextHeading > heading + 1 && countFilled(table[nextHeading - 1]!) === 1;
  const end = nextHeading < 0 ? table.length : nextHeading - Number(hasTitle);
  const listedNames = new Set(names.slice(heading + 1, end));

  const isNeverPupil = (row: string[], at: number): boolean =>
    repeatsHeadings(row) ||
    startsTable(row) ||
    isStaff(row[roleColumn] ?? '') ||
    (headings.length > 1 && isTotal(row[0]!)) ||
    (names[at] ? isNoPupil(names[at]) : !row.some(mayBeName));
  const neverPupils = table.map(isNeverPupil);
  const clearPupils = names.map((name, at) => at > heading && at < end && !neverPupils[at] && !mayBeTitle(name));
  const [firstPupil, lastPupil] = [clearPupils.indexOf(true), clearPupils.lastIndexOf(true)];

  /** Titles are narrower than the table. Even so, two names in a row are more like a list than like a title. */
  function guessAboveHeadings(row: string[], at: number): RowGuess {
    const hasName = (index: number): boolean =>
      index < heading && mayBeName(names[index] ?? '') && !/ \p{Ll}+$/u.test(names[index]!);
    const isInList = hasName(at) && (hasName(at - 1) || hasName(at + 1));
    return (countFilled(row) >= countFilled(headings) && !mayBeTitle(names[at]!)) || isInList
      ? UNLIKELY_PUPIL
      : NOT_PUPIL;
  }

  /** Another table may list the same pupils again, or others. */
  function guessAfterTable(row: string[], at: number): RowGuess {
    const isNumberedTitle = at < nextHeading && /\d/.test(row.join('')) && !/\d/.test(table[at - 1]![0]!);
    return isNumberedTitle || (names[at] && listedNames.has(names[at])) ? NOT_PUPIL : UNLIKELY_PUPIL;
  }

  return table.map((row, at) => {
    if (neverPupils[at]) return NOT_PUPIL;
    if (at < heading) return guessAboveHeadings(row, at);
    if (at >= end) return guessAfterTable(row, at);
    // The name may have slipped into another column.
    if (!names[at]) return UNLIKELY_PUPIL;
    if (clearPupils[at]) return PUPIL;
    return at > firstPupil && at < lastPupil ? LIKELY_PUPIL : UNLIKELY_PUPIL;
  });
}
