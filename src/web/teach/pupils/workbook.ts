// Reads an Excel workbook. The page loads this file, and its libraries, only once a workbook is chosen.

import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MEGABYTE, WORKBOOK_LIMITS } from './workbook-limits.js';

export interface Worksheet {
  name: string;
  /** Its cells, as they would be pasted. */
  text: string;
}

const EXCEL_ROWS = 1_048_576;

export class WorkbookTooLarge extends Error {}

/** The sheets that hold anything. It throws if the file is too large, or is no workbook. */
export async function readWorkbook(file: Blob): Promise<Worksheet[]> {
  if (file.size > WORKBOOK_LIMITS.megabytes * MEGABYTE) throw new WorkbookTooLarge();
  const parts = unpackXml(new Uint8Array(await file.arrayBuffer()));
  const cells = Object.values(parts).reduce((sum, part) => sum + countCells(strFromU8(part)), 0);
  if (cells > WORKBOOK_LIMITS.cells) throw new WorkbookTooLarge();
  // The library would unpack a large part in a worker made from a blob, which the pages' security policy forbids.
  const uncompressed = zipSync(parts, { level: 0 });
  const sheets = await readXlsxFile(new Blob([uncompressed as Uint8Array<ArrayBuffer>]), { parseNumber: String });
  let characters = 0;
  const formatCell = (cell: unknown): string => {
    const text = cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String((cell as string | null) ?? '');
    // A workbook stores a text once, however many cells show it.
    if ((characters += text.length) > WORKBOOK_LIMITS.unpackedMegabytes * MEGABYTE) throw new WorkbookTooLarge();
    return quoteCell(text.replace(/\s+/g, ' '));
  };
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      text: data
        .filter((row) => row.some((cell) => cell !== null))
        .map((row) => row.map(formatCell).join('\t'))
        .filter((line) => line.trim())
        .join('\n'),
    }))
    .filter(({ text }) => text);
}

const quoteCell = (text: string): string => (text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text);

/** Pictures are skipped. No part is unpacked beyond the size that it declares. */
function unpackXml(zip: Uint8Array): Unzipped {
  let bytes = 0;
  return unzipSync(zip, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      bytes += Math.max(size, originalSize);
      if (bytes > WORKBOOK_LIMITS.unpackedMegabytes * MEGABYTE) throw new WorkbookTooLarge();
      return true;
    },
  });
}

/** The library fills in every empty row and cell up to the last, so one stray cell far away could use all the memory. */
function countCells(xml: string): number {
  let [lastRow, lastFilledRow, lastFilledColumn] = [0, 0, 0];
  for (const [tag] of xml.matchAll(/<(?:[^\s<:]*:)?(?:c|row)\s[^<]*/g)) {
    for (const [, letters, digits] of tag.matchAll(/\br=(?:["']([A-Z]{0,3})(\d+)["'])?/g)) {
      // The library would read a damaged address, such as 1e9, as one that is far away.
      if (!digits || Number(digits) > EXCEL_ROWS) throw new Error('A cell has no proper address');
      lastRow = Math.max(lastRow, Number(digits));
      if (!letters || tag.trimEnd().endsWith('/>')) continue;
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      lastFilledRow = lastRow;
      lastFilledColumn = Math.max(lastFilledColumn, column);
    }
  }
  return Math.max(lastRow, lastFilledRow * lastFilledColumn);
}
