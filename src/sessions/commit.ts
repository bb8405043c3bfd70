import { statusOf } from '../domain/table.js';
import { standingsFrom } from '../leaderboards/boards.js';
import type { Transaction } from '../platform/database/database.js';
import { isRanked, type Commit } from './session.js';

/**
 * Stores commits, with all that follows from them, in one statement. Each is a compare-and-swap on its session's
 * version, and the ids of the sessions where that held come back. Sessions are locked in order and standings after
 * them in order, so that two statements cannot deadlock.
 */
export async function writeCommits(db: Transaction, commits: Commit[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    -- prepare: write_commits
    WITH commits AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(commits.map(rowOf))}::json) AS c (
        id uuid, was int, version int, status text, state json, result json, at timestamp, finished_at timestamp,
        setup json, seats json, events json, winnings json, standings json
      )
    ), created AS (
      INSERT INTO sessions (
        id, game, preset, rules, seed, unranked_reasons, status, version, state, result, created_at, updated_at, finished_at
      )
      SELECT id, game, preset, rules, seed, "unrankedReasons", status, version, state, result, at, at, finished_at
      FROM commits, json_to_record(setup) AS o (game text, preset text, rules json, seed text, "unrankedReasons" text[])
      WHERE was = 0
      RETURNING id
    ), locked AS (
      SELECT id FROM sessions WHERE id = ANY (ARRAY(SELECT id FROM commits)) ORDER BY id FOR NO KEY UPDATE
    ), moved AS (
      UPDATE sessions s
      SET status = c.status, version = c.version, state = c.state, result = c.result, updated_at = c.at, finished_at = c.finished_at
      FROM commits c
      WHERE s.id = ANY (ARRAY(SELECT id FROM locked)) AND s.id = c.id AND s.version = c.was
      RETURNING s.id
    ), stored AS (
      SELECT * FROM commits WHERE id IN (SELECT id FROM created UNION ALL SELECT id FROM moved)
    ), new_events AS (
      INSERT INTO events (session_id, number, data)
      SELECT id, was + nth, data FROM stored, json_array_elements(events) WITH ORDINALITY AS e (data, nth)
    ), new_seats AS (
      INSERT INTO seats (session_id, seat, kind, name, player_id, outcome, strategy, accuracy)
      SELECT id, s.* FROM stored, json_to_recordset(seats)
        AS s (seat int, kind text, name text, "playerId" uuid, outcome text, strategy text, accuracy float8)
      ON CONFLICT (session_id, seat) DO UPDATE
      SET kind = excluded.kind, name = excluded.name, player_id = excluded.player_id, outcome = excluded.outcome,
        accuracy = excluded.accuracy
    ), new_winnings AS (
      INSERT INTO bank_entries (session_id, at, player_id, amount)
      SELECT id, at, w.* FROM stored, json_to_recordset(winnings) AS w ("playerId" uuid, amount bigint)
    ), new_standings AS (
      INSERT INTO standings AS old (player_id, board, metric, games, lowest, sum)
      SELECT "playerId", board, metric, count(*), min(value), sum(value)
      FROM stored, json_to_recordset(standings) AS s ("playerId" uuid, board text, metric text, value float8)
      GROUP BY 1, 2, 3 ORDER BY 1, 2
      ON CONFLICT (player_id, board) DO UPDATE
      SET games = old.games + excluded.games, lowest = least(old.lowest, excluded.lowest), sum = old.sum + excluded.sum
    )
    SELECT id FROM stored`;
  return new Set(rows.map(({ id }) => id));
}

function rowOf({ before, session, events }: Commit): object {
  const { id, game, preset, rules, seed, unrankedReasons, version, state, result, seats } = session;
  const isNew = before.version === 0;
  const counts = result && !before.result && isRanked(session);
  return {
    id,
    was: before.version,
    version,
    status: statusOf(session),
    state,
    result,
    at: session.updatedAt,
    finished_at: session.finishedAt,
    setup: isNew ? { game: game.id, preset, rules, seed, unrankedReasons } : undefined,
    // The domain changes nothing in place, so the same array means the same seats.
    seats: isNew || seats !== before.seats ? seats : undefined,
    events,
    winnings:
      counts && game.scoredIn === 'cents'
        ? seats.flatMap(({ seat, playerId }) => (playerId ? [{ playerId, amount: result.scores[seat] }] : []))
        : undefined,
    standings: counts ? standingsFrom(session, preset) : undefined,
  };
}
