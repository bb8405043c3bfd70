import { beforeAll, describe, expect, test } from '@jest/globals';
import { fakeClock } from '../support/server/clock.js';
import { postgresUrl } from '../support/database/database.js';
import { startServer, type Settings } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';
import { restorePlatform, unpackFolder } from './opening.js';
import { filesOf, readJson } from './releases.js';

const files = filesOf('0.2.0');

const READ_COSTS = `SELECT
  (SELECT json_agg(json_build_array(id, choices) ORDER BY id) FROM sessions) AS choices,
  (SELECT json_agg(json_build_array(session_id, seat, round(decisions::numeric, 6)) ORDER BY session_id, seat) FROM seats) AS seats,
  (SELECT json_agg(json_build_array(session_id, player_id, marks -> 'best', round((marks ->> 'decisions')::numeric, 6))
    ORDER BY session_id, player_id) FROM attempts) AS attempts,
  (SELECT json_agg(json_build_array(board, player_id, games, round(sum::numeric, 6)) ORDER BY board, player_id)
    FROM standings) AS standings`;

/**
 * Makes the games that were played to the end look as version 0.2.0 left those of 0.1.0 that it had yet to reach. Games in
 * play are listed too, but keep their choices, as they did once a move had been made in them.
 */
const UNDO_COSTS = `
  WITH owed AS (
    SELECT id, status FROM sessions WHERE choices IS NOT NULL
      AND NOT EXISTS (SELECT FROM seats WHERE session_id = id AND outcome IN ('resigned', 'expired'))
  ), finished AS (SELECT id FROM owed WHERE status = 'finished'),
  no_choices AS (UPDATE sessions SET choices = NULL WHERE id IN (SELECT id FROM finished)),
  no_decisions AS (UPDATE seats SET decisions = NULL WHERE session_id IN (SELECT id FROM finished)),
  no_marks AS (UPDATE attempts SET marks = (marks::jsonb - 'decisions')::json WHERE session_id IN (SELECT id FROM finished))
  INSERT INTO choice_backlog SELECT id FROM owed RETURNING session_id`;

async function upgrade(database: Settings): Promise<string> {
  await restorePlatform(files, database);
  const server = await startServer({ ...database, ...fakeClock(readJson(files.release).now).settings });
  await server.stop();
  return server.output.stderr;
}

// A data folder is only for the embedded database.
(postgresUrl ? describe.skip : describe)('data of 0.2.0 that was still being upgraded from 0.1.0', () => {
  let [before, after]: any[] = [];
  let [listed, output] = [0, ''];

  beforeAll(async () => {
    const database = unpackFolder(files);
    [before] = await runSql(database, READ_COSTS);
    listed = (await runSql(database, UNDO_COSTS)).length;
    await runSql(database, "DELETE FROM standings WHERE metric = 'decisions'");
    output = await upgrade(database);
    [after] = await runSql(database, READ_COSTS);
  }, 120_000);

  test('shows the progress of the games that were listed', () => {
    expect(listed).toBeGreaterThan(0);
    expect(output).toContain(`Upgrading: working out the cost of the choices in games, 0 of ${listed}`);
  });

  test.each(['choices', 'seats', 'attempts'])('gets the %s that the release itself worked out', (part) => {
    expect(after[part]).toEqual(before[part]);
  });

  test('adds the games to the boards of decisions, and to no other board again', () => {
    const isDecisions = ([board]: [string]) => board.includes('/decisions/');
    const isOther = (row: [string]) => !isDecisions(row);
    expect(after.standings.filter(isOther)).toEqual(before.standings.filter(isOther));
    // The games that were given up are not listed, so only the standings without one come back whole.
    const restored = after.standings.filter((row: any) =>
      before.standings.some((old: any) => isDecisions(old) && String(old.slice(0, 3)) === String(row.slice(0, 3))),
    );
    expect(restored).not.toEqual([]);
    expect(before.standings).toEqual(expect.arrayContaining(restored));
  });
});
