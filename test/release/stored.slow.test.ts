import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sum } from '../../src/domain/numbers.js';
import { fakeClock } from '../support/server/clock.js';
import { postgresUrl } from '../support/database/database.js';
import { startServer, type Server, type Settings } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';
import { differencesInAnswer } from './differences.js';
import { ask, type Exchange } from './exchange.js';
import { marksDue } from './marks-due.js';
import { importBackup, restorePlatform, unpackFolder } from './opening.js';
import { migrationOf, migrationsOf, readJson, releases } from './releases.js';

const jsonLines = (bytes: Buffer) =>
  bytes
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(releases())('what $version stored', ({ version, files }) => {
  const { now, migrations } = readJson(files.release);
  const exchanges: Exchange[] = jsonLines(readFileSync(files.answers));
  const corrections: { number: number; right: Record<string, unknown> }[] = readJson(files.corrections);
  const clock = fakeClock(now);

  /** The topics run in their order, since the last ones change what is stored. */
  function givesTheSameAnswers(database: () => Settings | Promise<Settings>) {
    let server: Server;
    beforeAll(async () => {
      const stored = await database();
      await restorePlatform(files, stored);
      server = await startServer({ ...stored, ...clock.settings, LOG_LEVEL: 'error' });
    });

    test.each([...new Set(exchanges.map(({ topic }) => topic))])('%s', async (wanted) => {
      const found = [];
      for (const { number, question, answer } of exchanges.filter(({ topic }) => topic === wanted)) {
        const right = corrections.find((correction) => correction.number === number)?.right;
        for (const difference of differencesInAnswer(answer, await ask(server.url, question), right))
          found.push(`Answer ${number}, to ${question.method} ${question.path}: ${difference}`);
      }
      expect(found.slice(0, 30)).toEqual([]);
    });

    // Later releases gave marks themselves, which are among their answers.
    if (version === '0.1.0')
      test("its attempts have marks, which agree with the release's reviews", async () => {
        const lists = exchanges.filter(
          ({ question, answer }) => question.path.endsWith('/results') && answer.body.items,
        );
        const marks = [];
        for (const question of new Map(lists.map(({ question }) => [question.path, question])).values()) {
          const { items } = (await ask(server.url, question)).body;
          const given = items.map(({ mark }: any) => mark);
          expect(given).toEqual(await marksDue(server.url, question, items, exchanges));
          marks.push(...given);
        }
        expect(marks).toEqual(expect.arrayContaining([null, 0, 100]));
        expect(marks.filter((mark) => mark > 0 && mark < 100)).not.toEqual([]);
      });

    test("its games have been given the cost of their choices, as the release's reviews had it", async () => {
      await server.stop();
      const sessions = await runSql(
        server.settings,
        "SELECT id, choices FROM sessions WHERE game = 'shut-the-box' AND (unranked_reasons = '{}' OR assignment_id IS NOT NULL)",
      );
      expect(sessions.filter(({ choices }) => !choices)).toEqual([]);
      const costs = sessions.flatMap(({ id, choices }) => {
        const review = exchanges.find(({ question }) => question.path === `/v1/sessions/${id}/review`)?.answer.body;
        return (review?.seats ?? []).flatMap(({ seat, moves }: any) =>
          choices[seat] ? { kept: choices[seat].counted.cost, reviewed: sum(moves.map(({ cost }: any) => cost)) } : [],
        );
      });
      expect(sum(costs.map(({ reviewed }) => reviewed))).toBeGreaterThan(0);
      for (const { kept, reviewed } of costs) expect(kept).toBeCloseTo(reviewed, 6);
    });
  }

  test('its migrations are unchanged', () => {
    expect(migrationsOf('.')).toMatchObject(migrations);
  });

  test('its backup has rows of every table, and the answers show each of its sessions', () => {
    const batches = jsonLines(gunzipSync(readFileSync(files.backup))).filter(({ rows }) => rows?.length);
    const sql = Object.keys(migrations).map((name) => migrationOf('.', name));
    const tables = [...sql.join().matchAll(/CREATE TABLE "?(\w+)/g)].map(([, table]) => table);
    // That table has rows only during an upgrade from 0.1.0, which that release's own data goes through.
    expect(new Set(batches.map(({ table }) => table))).toEqual(
      new Set(tables.filter((table) => table !== 'choice_backlog')),
    );

    const { columns, rows } = batches.find(({ table }) => table === 'sessions');
    const paths = rows.map((row: string[]) => `/v1/sessions/${row[columns.indexOf('id')]}`);
    expect(exchanges.map(({ question }) => question.path)).toEqual(expect.arrayContaining(paths));
  });

  if (!postgresUrl) describe('in its data folder', () => givesTheSameAnswers(() => unpackFolder(files)));
  describe('in its backup', () => givesTheSameAnswers(() => importBackup(files, clock.settings)));
});
