import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { changed, changes, edited, edits, place } from './mutations.js';
import { built, type Parser } from './parser.js';

const { readLines } = await built('backup/file');

const folder = mkdtempSync(join(tmpdir(), 'oddsbox-fuzz-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const file = join(folder, 'backup.oddsbox');

const cell = fc.option(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\u2028', '\n', '{"end":1}')));
const batch = fc.record({
  table: fc.constantFrom('players', 'events'),
  columns: fc.constant(['id', 'name']),
  rows: fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 3 }),
});

const WORDS = ['oddsbox', 'migrations', 'table', 'columns', 'rows', 'end', 'sequences', 'name', 'value'];
const inputs = fc.record({
  damage: fc.oneof(
    fc.record({ flips: fc.array(fc.tuple(place, fc.integer({ min: 1, max: 255 })), { minLength: 1, maxLength: 3 }) }),
    fc.record({ cutAt: place }),
    fc.record({ extra: fc.uint8Array({ minLength: 1 }) }),
    fc.record({ text: edits([...'\n{}[]",:1', 'null', '{"rows":[]}\n', '{"end":{"rows":0}}\n']) }),
    { arbitrary: fc.record({ lines: changes(WORDS, 2) }), weight: 3 },
  ),
  batches: fc.array(batch, { maxLength: 3 }),
});

const textOf = (lines: unknown[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

async function linesIn(bytes: Uint8Array): Promise<any[] | undefined> {
  writeFileSync(file, bytes);
  const lines = [];
  try {
    for await (const line of readLines(file)) lines.push(line);
    return lines;
  } catch (error: any) {
    assert.equal(error.message, `${file} is cut off, damaged or not an Oddsbox export`);
  }
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** All that an import takes for granted. */
function assertWellFormed([header, ...rest]: any[]): void {
  const { end } = rest.pop();
  // A later format is refused by its number alone.
  assert(typeof header.oddsbox === 'number' && (header.oddsbox > 1 || header.migrations.every(isText)));
  for (const { table, columns, rows } of rest) {
    assert(isText(table) && columns.every(isText));
    for (const row of rows)
      assert.equal(row.filter((one: unknown) => one === null || isText(one)).length, columns.length);
  }
  assert.equal(rest.flatMap(({ rows }) => rows).length, end.rows);
  assert(end.sequences.every(({ name, value }: any) => isText(name) && isText(value)));
}

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 200,
  async accepts({ batches, damage }) {
    const end = { rows: batches.flatMap(({ rows }) => rows).length, sequences: [{ name: 'places', value: '7' }] };
    const sound = [{ oddsbox: 1, migrations: ['0001_first'] }, ...batches, { end }];
    if ('text' in damage || 'lines' in damage) {
      // Zipped afresh, so that no checksum can tell.
      const text = 'text' in damage ? edited(textOf(sound), damage.text) : textOf(changed(sound, damage.lines));
      const lines = await linesIn(gzipSync(text));
      if (lines) assertWellFormed(lines);
      return Boolean(lines);
    }
    let bytes = gzipSync(textOf(sound));
    assert.equal(textOf((await linesIn(bytes))!), textOf(sound));
    if ('flips' in damage) for (const [at, bits] of damage.flips) bytes[at % bytes.length]! ^= bits;
    else if ('cutAt' in damage) bytes = bytes.subarray(0, damage.cutAt % bytes.length);
    else bytes = Buffer.concat([bytes, damage.extra]);
    const lines = await linesIn(bytes);
    if (lines) assert.equal(textOf(lines), textOf(sound), 'A damaged file was read as whole');
    return Boolean(lines);
  },
};
