import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { readWorkbook, WorkbookTooLarge } from './workbook.js';

const readRow = (row: string, cell: string) => {
  const sheet = `<worksheet><sheetData><row r="${row}"><c r="${cell}"><v>1</v></c></row></sheetData></worksheet>`;
  const zip = zipSync({ 'xl/worksheets/sheet1.xml': strToU8(sheet) });
  return readWorkbook(new Blob([zip as Uint8Array<ArrayBuffer>]));
};

test.each([
  ['1e9', 'A1'],
  [' 999999999', 'A1'],
  ['4000000', 'A4000000'],
  ['1', 'zzzzzz1'],
])('row "%s" with the cell "%s" is refused before it can fill the memory', async (row, cell) => {
  await expect(readRow(row, cell)).rejects.toThrow('no proper address');
});

test('a cell is as far down as its row, whatever its own address says', async () => {
  await expect(readRow('1000000', 'ZZ1')).rejects.toThrow(WorkbookTooLarge);
});
