import assert from 'node:assert/strict';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { parseSheet } from '../../../src/web/teach/pupils/class-list.js';
import { readWorkbook } from '../../../src/web/teach/pupils/workbook.js';
import { edited, edits, place } from './mutations.js';
import type { Parser } from './parser.js';

const TEXTS = ['Ada', 'O’Neill', 'García, José', '"Bo" Li', 'a "b"', 'A & <B>', 'two\nlines', 'a\ttab', 'ليلى', '007'];
const PIECES = [
  ...'019AZaz<>/"= :&.',
  'e9',
  '0x',
  '&#57;',
  '_x000A_',
  ' r="',
  ' t="d"',
  '<row>',
  '</row>',
  '<c r="B9">',
];
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

type Cell = string | number;

const escapeXml = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The parts of a workbook with one sheet. Excel keeps texts in a shared list, and some exports write them in the cell. */
function writeParts(rows: Cell[][], sharesTexts: boolean): Record<string, string> {
  function writeCell(cell: Cell, address: string): string {
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    return sharesTexts
      ? `<c r="${address}" t="s"><v>${TEXTS.indexOf(cell)}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`;
  }
  // Every other row is left empty.
  const sheetData = rows.map((row, index) => {
    const number = 2 * index + 1;
    return `<row r="${number}">${row.map((cell, column) => writeCell(cell, `${'ABC'[column]}${number}`)).join('')}</row>`;
  });
  return {
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheetData.join('')}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${TEXTS.map((text) => `<si><t>${escapeXml(text)}</t></si>`).join('')}</sst>`,
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="7A" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="a" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/>
      <Relationship Id="b" Type="${RELATIONSHIPS}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    // A chart's margin has the same name as a cell's address.
    'xl/charts/chart1.xml': '<c:chartSpace><c:pageMargins l="0.7" r="0.7"/></c:chartSpace>',
  };
}

const zipParts = (parts: Record<string, string>): Buffer<ArrayBuffer> =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
      mtime: '2030-01-01',
    }),
  );

const cell = fc.oneof(fc.constantFrom(...TEXTS), fc.nat(2 ** 40));

const inputs = fc.record({
  rows: fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 4 }),
  sharesTexts: fc.boolean(),
  damaged: fc.constantFrom('sheet', 'address', 'any part', 'archive'),
  at: place,
  faults: edits(PIECES),
});

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 200,
  async accepts({ rows, sharesTexts, damaged, at, faults }) {
    const parts = writeParts(rows, sharesTexts);
    const [sound, ...others] = await readWorkbook(new Blob([zipParts(parts)]));
    assert.deepEqual(
      [sound!.name, parseSheet(sound!.text).table, others],
      ['7A', rows.map((row) => row.map((cell) => String(cell).replace(/\s/g, ' '))), []],
    );

    const paths = Object.keys(parts);
    const path = paths[damaged === 'any part' ? at % paths.length : 0]!;
    if (damaged === 'address') {
      // Addresses decide how much memory the library takes.
      const addresses = [...parts[path]!.matchAll(/(?<= r=")\w+/g)];
      const { 0: address, index } = addresses[at % addresses.length]!;
      parts[path] = parts[path]!.slice(0, index) + edited(address, faults) + parts[path]!.slice(index + address.length);
    } else if (damaged !== 'archive') parts[path] = edited(parts[path]!, faults);
    const zip = zipParts(parts);
    const file = damaged === 'archive' ? Buffer.from(edited(zip.toString('latin1'), faults), 'latin1') : zip;

    // The page has a sentence for any failure, so what matters is that it comes soon, and within the cap on memory.
    const sheets = await readWorkbook(new Blob([file])).catch(() => []);
    for (const { name, text } of sheets) {
      assert.equal(typeof name, 'string');
      assert.doesNotMatch(text, /[^\S \t\n]/, 'A cell holds a line break');
      assert(
        text.split('\n').every((line) => line.trim()),
        'An empty row is kept',
      );
      parseSheet(text);
    }
    return sheets.length > 0;
  },
};
