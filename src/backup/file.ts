import { createReadStream, createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline as chain } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { flushPath } from '../platform/database/embedded/flush.js';

export const FORMAT = 1;

export interface Header {
  oddsbox: number;
  migrations: string[];
  /** The same in all exports of one database, until it is upgraded. */
  source?: string;
}

/** Values are in PostgreSQL's text form, which JavaScript's numbers and dates cannot round. */
export interface Batch {
  table: string;
  columns: string[];
  rows: (string | null)[][];
}

export interface EndMark {
  end: { rows: number; sequences: { name: string; value: string }[] };
}

/** A file is gzipped JSON lines: a header, any number of batches, and an end mark. */
export type Line = Header | Batch | EndMark;

const LONGEST_LINE = 2 ** 28;

/** Throws unless a new file can have this name. */
export function checkNewFile(file: string): void {
  if (!existsSync(`${dirname(file)}/`)) throw new Error(`There is no folder ${dirname(file)}. Make it first`);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name, or remove it first`);
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeLines(file: string, lines: AsyncIterable<Line>): Promise<void> {
  const draft = `${file}.${process.pid}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  async function* text(): AsyncGenerator<string> {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  }
  try {
    await pipeline(text, createGzip(), createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    checkNewFile(file);
    renameSync(draft, file);
    flushPath(dirname(file));
  } finally {
    discard();
  }
}

/** Gives each line, and throws at the end unless the file was whole. */
export async function* readLines(file: string): AsyncGenerator<Line> {
  let last: Line | undefined;
  let rows = 0;
  try {
    for await (const text of readTextLines(file)) {
      const line = JSON.parse(text) as Line;
      if (!isWellFormed(line)) throw new Error('a line has the wrong shape');
      if ('oddsbox' in line === Boolean(last)) throw new Error('no header, or two');
      if (last && 'end' in last) throw new Error('a line follows the end mark');
      if ('rows' in line) rows += line.rows.length;
      yield (last = line);
    }
    if (!last || !('end' in last) || last.end.rows !== rows) throw new Error('rows are missing');
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    const fault = syscall ? `cannot be read: ${message}` : 'is cut off, damaged or not an Oddsbox export';
    throw new Error(`${file} ${fault}`, { cause: error });
  }
}

/** Gives the first line without checking the rest, or undefined if the file does not begin as an export does. */
export async function readHeader(file: string): Promise<Header | undefined> {
  const lines = readLines(file);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  return first?.value as Header | undefined;
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isCell = (value: unknown): boolean => value === null || isText(value);
const isListOf = <Item>(list: Item[], isItem: (item: Item) => boolean): boolean =>
  Array.isArray(list) && list.every(isItem);

/** Gzip's checksum cannot tell if a file was edited and zipped again. A short row would be loaded with nulls. */
function isWellFormed(line: Line): boolean {
  if (['oddsbox', 'rows', 'end'].filter((key) => key in line).length !== 1) return false;
  if ('oddsbox' in line)
    return Number.isInteger(line.oddsbox) && (line.oddsbox > FORMAT || isListOf(line.migrations, isText));
  if ('end' in line) return isListOf(line.end.sequences, ({ name, value }) => isText(name) && isText(value));
  const { table, columns, rows } = line;
  const isRow = (row: Batch['rows'][number]): boolean => isListOf(row, isCell) && row.length === columns.length;
  return isText(table) && isListOf(columns, isText) && isListOf(rows, isRow);
}

/** Node's readline would also split at U+2028, which JSON leaves inside strings. */
async function* readTextLines(file: string): AsyncGenerator<string> {
  // An error in either stream comes out of the loop.
  const text = chain(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  let begun = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop()!;
    if (begun.length > LONGEST_LINE) throw new Error('a line is too long');
    yield* lines;
  }
}
