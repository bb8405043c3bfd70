const REPORT_EVERY_MS = 1000;

export const formatRowCount = (rows: number): string => `${rows.toLocaleString('en')} ${rows === 1 ? 'row' : 'rows'}`;

/** Counts rows, and reports at each new table and then once a second. */
export class Progress {
  rows = 0;
  private lastReport = { table: '', at: 0 };

  constructor(private readonly total?: number) {}

  add(table: string, rows: number): void {
    this.rows += rows;
    if (table === this.lastReport.table && performance.now() - this.lastReport.at < REPORT_EVERY_MS) return;
    this.lastReport = { table, at: performance.now() };
    const share = this.total ? ` (${Math.floor((100 * this.rows) / this.total)}%)` : '';
    console.error(`  ${formatRowCount(this.rows)} so far${share}, now at ${table}`);
  }
}
