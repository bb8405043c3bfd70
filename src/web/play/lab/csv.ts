import Papa from 'papaparse';
import { findDecimalSign } from '../../../messages/decimal-sign.js';
import { download } from '../../common/download.js';
import { stripDirectionMarks } from '../../common/messages.js';

/** The first row has the headings. */
export type CsvTable = (string | number)[][];

/** Without this, Excel would not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** Saves a table in the browser's locale, as the server writes the teacher's files. */
export function downloadCsv(table: CsvTable, name: string): void {
  const decimalSign = findDecimalSign(navigator.language);
  const rows = table.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(cell).replace('.', decimalSign) : stripDirectionMarks(cell))),
  );
  const text = Papa.unparse(rows, { delimiter: decimalSign === ',' ? ';' : ',', escapeFormulae: true });
  download(new Blob([BYTE_ORDER_MARK, text, '\r\n'], { type: 'text/csv;charset=utf-8' }), `${name}.csv`);
}
