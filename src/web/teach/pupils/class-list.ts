import { toNameKey } from '../../../domain/names.js';
import { indexSimilarPupils } from '../../../domain/similar-names.js';
import { findNameHeadings, isNameHeading, isGivenName, type Use } from './headings.js';
import { preselect, type Preselection } from './preselect.js';
import { guessRows } from './pupil-rows.js';
import { readTable, withoutNumbering, type Table } from './table.js';

export const LIST_LIMITS = { characters: 500_000, rows: 2000, columns: 50 };

interface Sheet extends Preselection {
  table: Table;
  /** Whether each cell was made a row of its own. */
  oneEach: boolean;
  /** What there is too much of. With too many columns, the first are kept; otherwise nothing is. */
  over?: keyof typeof LIST_LIMITS;
}

/** What the teacher has changed. Rows are known by their cells, so that this outlasts a change of columns or text. */
export interface Choices {
  uses?: Use[];
  ticks?: Record<string, boolean>;
  corrections?: Record<string, string>;
  /** For each question that the teacher has said yes to, the keys of the rows that it was about. */
  confirmed?: Partial<Record<ListQuestion['kind'], string[]>>;
}

export interface Pupil {
  name: string;
  reference: string | null;
}

export interface Row extends Pupil {
  key: string;
  cells: string[];
  ticked: boolean;
  /** Its key in `ticks`. A tick lapses when the class gains a pupil of a similar name, so that none is added twice. */
  tick: string;
  /** The members of the class who may be this pupil. */
  similar: Pupil[];
  /** Whether one of them has this very name. */
  present: boolean;
  /** Whether the row is left out on a guess, which the teacher must confirm. */
  mayBeMissed: boolean;
  /** Whether a ticked row above may be the same pupil. */
  repeated: boolean;
  /** Whether the name may hold more than a name, or be in the wrong order. */
  doubtful: boolean;
}

export function parseSheet(text: string, asked?: boolean): Sheet {
  const { table: read, delimiter } = readTable(text.length > LIST_LIMITS.characters ? '' : text, LIST_LIMITS.rows);
  const cells = read.flat().filter(Boolean);
  const isOneLine = read.length === 1 && delimiter !== '\t' && cells.length > (delimiter === ',' ? 2 : 1);
  const oneEach = asked ?? (isOneLine && !findNameHeadings(cells).length);
  const rows = oneEach ? cells.map((cell) => [cell]) : read;
  const table = rows.length > LIST_LIMITS.rows ? [] : rows.map((row) => row.slice(0, LIST_LIMITS.columns));
  const tooMany = {
    characters: text.length > LIST_LIMITS.characters,
    rows: rows.length > LIST_LIMITS.rows,
    columns: rows.some((row) => row.slice(LIST_LIMITS.columns).some(Boolean)),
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

export const swapNameOrder = (uses: Use[]): Use[] => uses.map((use) => SWAPS[use] ?? use);

/** "Lovelace, Ada" is Ada Lovelace. With no comma, the first name is taken to be one word. */
function putFirstNameFirst(cell: string, use: Use): string {
  if (use === 'first' || use === 'last') return cell;
  const parts = cell.split(',').map((part) => part.trim());
  if (parts.length === 2) return `${parts[1]} ${parts[0]}`.trim();
  const words = cell.split(' ');
  return use === 'surname-first' ? [words.pop(), ...words].join(' ') : cell;
}

function readName(cells: string[], uses: Use[]): string {
  const parts = (...wanted: Use[]): string[] =>
    uses.flatMap((use, at) =>
      cells[at] && wanted.includes(use) ? putFirstNameFirst(withoutNumbering(cells[at]), use) : [],
    );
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
export function buildRows(sheet: Sheet, choices: Choices = {}, members: Pupil[] = []): Row[] {
  const { uses = sheet.uses, ticks = {}, corrections = {} } = choices;
  const names = sheet.table.map((cells) => readName(cells, uses));
  const guesses = guessRows(sheet.table, sheet.heading, names);
  const findMembers = indexSimilarPupils(members);
  const seen = new Map<string, number>();
  const rows = sheet.table.map((cells, at): Row => {
    const line = cells.join('\t');
    const key = `${seen.set(line, (seen.get(line) ?? 0) + 1).get(line)} ${line}`;
    const name = corrections[key] ?? names[at]!;
    const reference = cells[uses.indexOf('reference')] || null;
    const similar = findMembers({ name, reference });
    const wanted = toNameKey(name);
    const present = similar.some((member) => toNameKey(member.name) === wanted);
    const { isPupil, sure } = guesses[at]!;
    const tick = `${similar.length} ${key}`;
    const ticked = ticks[tick] ?? (!similar.length && isPupil);
    const mayBeMissed = !ticked && !(tick in ticks) && !present && (isPupil || !sure);
    const mayBeHeading = at === 0 && isNameHeading(name) && !isGivenName(name);
    const doubtful = !(key in corrections) && (isDoubtful(name, cells, uses) || (isPupil && !sure) || mayBeHeading);
    return { key, cells, name, reference, tick, ticked, similar, present, mayBeMissed, doubtful, repeated: false };
  });
  const added = listRowsToAdd(rows);
  const findAdded = indexSimilarPupils(added.map((row, place) => ({ ...row, place })));
  added.forEach((row, at) => (row.repeated = findAdded(row).some(({ place }) => place < at)));
  return rows;
}

export const listRowsToAdd = (rows: Row[]): Row[] => rows.filter(({ ticked, name }) => ticked && name.trim());

export interface ListQuestion {
  /** Are the names right? Is no pupil left out? Are the rows that look the same different pupils? */
  kind: 'names' | 'missed' | 'repeated';
  rows: Row[];
  confirmed: boolean;
}

/** What the teacher must confirm before the list is added. An answer lapses when its question is about a new row. */
export function listQuestions(sheet: Sheet, rows: Row[], { confirmed = {} }: Choices = {}): ListQuestion[] {
  const ask = (kind: ListQuestion['kind'], about: Row[], isNeeded = about.length > 0): ListQuestion[] => {
    const keys = confirmed[kind];
    return isNeeded ? [{ kind, rows: about, confirmed: !!keys && about.every(({ key }) => keys.includes(key)) }] : [];
  };
  const missed = rows.filter(({ mayBeMissed }) => mayBeMissed);
  const repeated = rows.filter(({ repeated }) => repeated);
  const isUnsure = !sheet.sure || listRowsToAdd(rows).some(({ doubtful }) => doubtful);
  return [...ask('names', [], isUnsure), ...ask('missed', missed), ...ask('repeated', repeated)];
}
