import { nameKey } from '../../../domain/names.js';
import type { Use } from './headings.js';
import { headsNames, preselect, pupilRows, type Preselection } from './preselect.js';
import { readTable, withoutNumbering, type Table } from './table.js';

export const MOST = { characters: 500_000, rows: 2000, columns: 50 };

export interface Sheet extends Preselection {
  table: Table;
  /** Whether each cell was made a row of its own. */
  oneEach: boolean;
  /** What there is too much of. With too many columns, the first are kept; otherwise nothing is. */
  over?: keyof typeof MOST;
}

/** What the teacher has changed. Rows are known by their cells, so that this outlasts a change of columns or text. */
export interface Choices {
  uses?: Use[];
  ticks?: Record<string, boolean>;
  corrections?: Record<string, string>;
}

export interface Pupil {
  name: string;
  reference: string | null;
}

export interface Row extends Pupil {
  key: string;
  cells: string[];
  ticked: boolean;
  /** Its key in `ticks`. A tick lapses when the class gains a pupil of this name, so that none is added twice. */
  tick: string;
  /** Whether the class seems to have this pupil already. */
  present: boolean;
  /** Whether the name may hold more than a name, or be in the wrong order. */
  doubtful: boolean;
}

export function sheetOf(text: string, asked?: boolean): Sheet {
  const { table: read, delimiter } = readTable(text.length > MOST.characters ? '' : text, MOST.rows);
  const cells = read.flat().filter(Boolean);
  const isOneLine = read.length === 1 && delimiter !== '\t' && cells.length > (delimiter === ',' ? 2 : 1);
  const oneEach = asked ?? (isOneLine && !cells.some(headsNames));
  const rows = oneEach ? cells.map((cell) => [cell]) : read;
  const table = rows.length > MOST.rows ? [] : rows.map((row) => row.slice(0, MOST.columns));
  const tooMany = {
    characters: text.length > MOST.characters,
    rows: rows.length > MOST.rows,
    columns: rows.some((row) => row.slice(MOST.columns).some(Boolean)),
  };
  const over = (['characters', 'rows', 'columns'] as const).find((what) => tooMany[what]);
  return { table, oneEach, over, ...preselect(table, delimiter) };
}

const SWAPS: Partial<Record<Use, Use>> = {
  first: 'last',
  last: 'first',
  whole: 'surname-first',
  'surname-first': 'whole',
};

export const swapped = (uses: Use[]): Use[] => uses.map((use) => SWAPS[use] ?? use);

/** "Lovelace, Ada" is Ada Lovelace. With no comma, the first name is taken to be one word. */
function inOrder(cell: string, use: Use): string {
  if (use === 'first' || use === 'last') return cell;
  const parts = cell.split(',').map((part) => part.trim());
  if (parts.length === 2) return `${parts[1]} ${parts[0]}`.trim();
  const words = cell.split(' ');
  return use === 'surname-first' ? [words.pop(), ...words].join(' ') : cell;
}

function nameIn(cells: string[], uses: Use[]): string {
  const parts = (...wanted: Use[]): string[] =>
    uses.flatMap((use, at) => (cells[at] && wanted.includes(use) ? inOrder(withoutNumbering(cells[at]), use) : []));
  return [...parts('first'), ...parts('whole', 'surname-first'), ...parts('last')].join(' ');
}

function isDoubtful(name: string, cells: string[], uses: Use[]): boolean {
  const turned = cells[uses.indexOf('surname-first')] ?? '';
  const words = name.split(' ');
  const endsSmall = /\p{Lu}/u.test(name) && [words[0]!, words.at(-1)!].some((word) => /^\p{Ll}+$/u.test(word));
  const hasNote = /[\d([<:;,@=#*]| [-–—] /.test(name) || words.length > 5 || endsSmall;
  return hasNote || (!turned.includes(',') && turned.split(' ').length > 2);
}

/** Each row of the sheet, as the pupil that it would add to a class of these `members`. */
export function rowsOf(sheet: Sheet, choices: Choices = {}, members: Pupil[] = []): Row[] {
  const { uses = sheet.uses, ticks = {}, corrections = {} } = choices;
  const names = sheet.table.map((cells) => nameIn(cells, uses));
  const seemPupils = pupilRows(sheet.table, sheet.heading, names);
  const memberKeys = members.map(({ name }) => nameKey(name));
  const seen = new Map<string, number>();
  return sheet.table.map((cells, at) => {
    const line = cells.join('\t');
    const key = `${seen.set(line, (seen.get(line) ?? 0) + 1).get(line)} ${line}`;
    const name = corrections[key] ?? names[at]!;
    const reference = cells[uses.indexOf('reference')] || null;
    const wanted = nameKey(name);
    const { length: present } = members.filter(
      (member, index) => memberKeys[index] === wanted && (!reference || (member.reference ?? reference) === reference),
    );
    const tick = `${present} ${key}`;
    const ticked = ticks[tick] ?? (!present && seemPupils[at]!);
    const doubtful = !(key in corrections) && isDoubtful(name, cells, uses);
    return { key, cells, name, reference, tick, ticked, present: present > 0, doubtful };
  });
}

export const toAdd = (rows: Row[]): Row[] => rows.filter(({ ticked, name }) => ticked && name.trim());
