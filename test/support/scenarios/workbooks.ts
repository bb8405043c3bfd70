import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** Written by openpyxl. It has an empty sheet, a cover sheet, then 7A with a title and private columns, then 7B. */
export const REGISTER_WORKBOOK = readFileSync('test/fixtures/registers/register.xlsx');

/** That workbook, with this XML after the last row of 7B. */
export function extendWorkbook(rowsXml: string): Buffer<ArrayBuffer> {
  const parts = unzipSync(REGISTER_WORKBOOK);
  const path = 'xl/worksheets/sheet4.xml';
  parts[path] = strToU8(strFromU8(parts[path]!).replace('</sheetData>', `${rowsXml}</sheetData>`));
  return Buffer.from(zipSync(parts));
}
