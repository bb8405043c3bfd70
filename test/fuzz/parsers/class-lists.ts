import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  LIST_LIMITS,
  buildRows,
  parseSheet,
  swapNameOrder,
  listRowsToAdd,
} from '../../../src/web/teach/pupils/class-list.js';
import { edited, edits, place } from './mutations.js';
import type { Parser } from './parser.js';

const PIECES = [...'\t\n\r,;"|<>@() 1.-Aж', '""', ',"', '   ', '(last', 'Name', 'Nom', 'ID', 'Year ', 'Role', 'Total'];

const pupil = fc.record({
  first: fc.constantFrom('Ada', 'Christian', 'Given', 'José', 'Mary Jane', 'Thư', 'ليلى', 'Jean-Luc'),
  last: fc.constantFrom('Lovelace', 'Last', 'Child', 'O’Neill', 'García López', 'Müller', 'حداد'),
});
type Pupil = { first: string; last: string };

const LAYOUTS: [heading: string, line: (pupil: Pupil, number: number) => string][] = [
  ['', ({ first, last }) => `${first} ${last}`],
  ['', ({ first, last }, number) => `${number}. ${first} ${last}`],
  ['First name\tSurname\tUPN', ({ first, last }, number) => `${first}\t${last}\tA${number}`],
  ['Nom;Prénom;Classe', ({ first, last }) => `${last};${first};5B`],
  ['Student,ID,Notes', ({ first, last }, number) => `"${last}, ${first}",${number},"sits at\nthe ""front"""`],
  ['| Vorname | Nachname |', ({ first, last }) => `| ${first} | ${last} |`],
];

/** A pattern that went back over its text would take minutes on these. */
const longestRun = fc
  .tuple(place, fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 3 }))
  .map(([at, put]) => [{ at, cut: 0, put, times: Math.floor((LIST_LIMITS.characters - 1000) / put.length) }]);

const inputs = fc.record({
  layout: fc.nat(LAYOUTS.length - 1),
  faults: fc.oneof({ arbitrary: edits(PIECES, 3000), weight: 300 }, longestRun),
  oneEach: fc.constantFrom(undefined, undefined, true, false),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  pupils: fc.array(pupil, { minLength: 1, maxLength: 6 }),
});

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 200,
  accepts({ layout, pupils, newline, faults, oneEach }) {
    const [heading, line] = LAYOUTS[layout]!;
    const sound = [heading, ...pupils.map((one, at) => line(one, at + 1))].join(newline);
    assert.deepEqual(
      listRowsToAdd(buildRows(parseSheet(sound))).map(({ name }) => name),
      pupils.map(({ first, last }) => `${first} ${last}`),
    );

    const sheet = parseSheet(edited(sound, faults), oneEach);
    assert(sheet.table.length <= LIST_LIMITS.rows && sheet.uses.length <= LIST_LIMITS.columns);
    assert(sheet.uses.filter((use) => use !== 'unused' && use !== 'reference').length <= 3, 'It joins four columns');
    const rows = buildRows(sheet);
    assert.equal(new Set(rows.map(({ key }) => key)).size, sheet.table.length);
    for (const { name, reference } of [...rows, ...buildRows(sheet, { uses: swapNameOrder(sheet.uses) })])
      assert.doesNotMatch(`${name} ${reference}`, /[\p{Cc}\u2028-\u202e]/u);
    const added = listRowsToAdd(rows);
    assert.deepEqual(listRowsToAdd(buildRows(sheet, {}, added)), [], 'A second paste adds someone again');
    return !sheet.over && sheet.sure && added.length > 0;
  },
};
