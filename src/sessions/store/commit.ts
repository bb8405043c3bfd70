import { randomUUID } from 'node:crypto';
import { statusOf } from '../../domain/table.js';
import type { Clock } from '../../platform/clock.js';
import type { Transaction } from '../../platform/database/database.js';
import type { Commit } from '../session.js';

/** Each stored commit is announced on this channel as `instance session version`. */
export const CHANNEL = 'oddsbox_sessions';
export const THIS_INSTANCE = randomUUID().slice(0, 8);

/** A commit, with all that follows from it if it ends a game. */
export interface FullCommit extends Commit {
  winnings?: { playerId: string; amount: number }[];
  standings?: { playerId: string; board: string; metric: string; value: number }[];
  /** What the game is worth to its assignment, by player and metric. */
  marks?: Record<string, Record<string, number>>;
  /** The site whose webhooks are to hear of the end. */
  tellSite?: string | null;
}

/**
 * Stores commits of different sessions in one statement. Each is a compare-and-swap on its session's version, and the
 * ids of the sessions where that held come back. Sessions are locked in order and standings after them in order, so
 * that two statements cannot deadlock.
 */
export async function writeCommits(db: Transaction, commits: FullCommit[], clock: Clock): Promise<Set<string>> {
  const [now, idleSince] = [new Date(), clock.stamp()];
  const rows = await db.$queryRaw<{ id: string }[]>`
    -- prepare: write_commits
    WITH commits AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(commits.map(rowOf))}::json) AS c (
        id uuid, was int, version int, status text, state json, result json, at timestamp, finished_at timestamp,
        setup json, seats json, events json, winnings json, standings json,
        tallies json, attempt json, marks json, tell_site uuid,
        player_id uuid, key text, fingerprint text, outcomes json
      )
      -- As a scalar subquery this is always one look into the index, whatever the planner guesses.
      WHERE (SELECT true FROM replies r WHERE r.player_id = c.player_id AND r.key = c.key) IS NULL
    ), created AS (
      INSERT INTO sessions (
        id, status, version, state, result, tallies, created_at, updated_at, finished_at, idle_since,
        game, preset, rules, seed, unranked_reasons, creator_id, join_code, site_id, assignment_id
      )
      SELECT id, status, version, state, result, tallies, at, at, finished_at, ${idleSince}::timestamp, s.*
      FROM commits, json_to_record(setup) AS s (
        game text, preset text, rules json, seed text, "unrankedReasons" text[], "creatorId" uuid, "joinCode" text,
        "siteId" uuid, "assignmentId" uuid
      )
      WHERE was = 0
      RETURNING id
    ), locked AS (
      SELECT s.id FROM (SELECT id FROM commits ORDER BY id) c,
        LATERAL (SELECT id FROM sessions WHERE id = c.id FOR NO KEY UPDATE) s
    ), moved AS (
      UPDATE sessions s
      SET status = c.status, version = c.version, state = c.state, result = c.result, tallies = c.tallies,
        updated_at = c.at, finished_at = c.finished_at, idle_since = ${idleSince}
      FROM commits c
      WHERE s.id = ANY (ARRAY(SELECT id FROM locked)) AND s.id = c.id AND s.version = c.was
      RETURNING s.id
    ), stored AS (
      SELECT * FROM commits WHERE id IN (SELECT id FROM created UNION ALL SELECT id FROM moved)
    ), new_events AS (
      INSERT INTO events (session_id, number, data)
      SELECT id, was + nth, data FROM stored, json_array_elements(events) WITH ORDINALITY AS e (data, nth)
    ), new_replies AS (
      INSERT INTO replies (player_id, key, fingerprint, session_id, was, version, state, seats, created_at)
      SELECT player_id, key, fingerprint, id, was, version, state, outcomes, at FROM stored WHERE key IS NOT NULL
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
    ), new_attempts AS (
      INSERT INTO attempts (session_id, player_id, assignment_id, revision, number, seat)
      SELECT id, a.* FROM stored, json_to_record(attempt)
        AS a ("playerId" uuid, "assignmentId" uuid, revision int, number int, seat int)
      WHERE attempt IS NOT NULL
    ), marked AS (
      UPDATE attempts a SET marks = s.marks -> a.player_id::text, finished_at = s.at
      FROM stored s
      WHERE a.session_id = ANY (ARRAY(SELECT id FROM stored WHERE marks IS NOT NULL)) AND a.session_id = s.id
    ), outbox AS (
      INSERT INTO deliveries (webhook_id, session_id, created_at, due_at)
      -- The lock passes over a webhook that is being deleted, which would otherwise fail the move.
      SELECT w.id, s.id, ${now}::timestamp, ${now}::timestamp FROM stored s,
        LATERAL (SELECT id FROM webhooks WHERE site_id = tell_site FOR KEY SHARE) w
      WHERE tell_site IS NOT NULL
    )
    SELECT id FROM stored, pg_notify(${CHANNEL}, concat_ws(' ', ${THIS_INSTANCE}::text, id, version))`;
  return new Set(rows.map(({ id }) => id));
}

function rowOf({
  before,
  session,
  events,
  request,
  attempt,
  winnings,
  standings,
  marks,
  tellSite,
}: FullCommit): object {
  const { id, version, state, result, tallies, seats } = session;
  const { game, preset, rules, seed, unrankedReasons, creatorId, joinCode, siteId, assignmentId } = session;
  const isNew = before.version === 0;
  return {
    id,
    was: before.version,
    version,
    status: statusOf(session),
    state,
    result,
    at: session.updatedAt,
    finished_at: session.finishedAt,
    setup: isNew
      ? { game: game.id, preset, rules, seed, unrankedReasons, creatorId, joinCode, siteId, assignmentId }
      : undefined,
    // The domain changes nothing in place, so the same array means the same seats.
    seats: isNew || seats !== before.seats ? seats : undefined,
    events,
    winnings,
    standings,
    tallies,
    attempt: attempt && { ...attempt, seat: seats.findIndex(({ playerId }) => playerId === attempt.playerId) },
    marks,
    tell_site: tellSite,
    player_id: request?.playerId,
    key: request?.key,
    fingerprint: request?.fingerprint,
    outcomes: request && seats.map(({ kind, outcome }) => ({ kind, outcome })),
  };
}
