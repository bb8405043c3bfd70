import { randomUUID } from 'node:crypto';
import { statusOf } from '../../domain/table.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Transaction } from '../../platform/database/database.js';
import { isOrdinary, type Commit, type Session } from '../session.js';

/** Each stored commit is announced on this channel as `instance session version`. */
export const CHANNEL = 'oddsbox_sessions';
export const THIS_INSTANCE = randomUUID().slice(0, 8);

const ORDINARY = Prisma.sql`stored AS (SELECT * FROM commits WHERE id IN (SELECT id FROM moved))`;

const WITH_SEATS = Prisma.sql`created AS (
      INSERT INTO sessions (
        id, status, version, state, result, tallies, choices, created_at, updated_at, finished_at, idle_since,
        game, preset, rules, seed, unranked_reasons, creator_id, join_code, site_id, assignment_id, rematch_of,
        shared_seed, hard_close
      )
      SELECT id, status, version, state, result, tallies, choices, at, at, finished_at, idle_since, s.*
      FROM commits, json_to_record(setup) AS s (
        game text, preset text, rules json, seed text, "unrankedReasons" text[], "creatorId" uuid, "joinCode" text,
        "siteId" uuid, "assignmentId" uuid, "rematchOf" uuid, "sharedSeed" boolean, "hardClose" boolean
      )
      WHERE was = 0
      RETURNING id
    ), stored AS (
      SELECT * FROM commits WHERE id IN (SELECT id FROM created UNION ALL SELECT id FROM moved)
    ), new_seats AS (
      INSERT INTO seats (session_id, seat, kind, name, player_id, outcome, strategy, accuracy, decisions)
      SELECT id, s.* FROM stored, json_to_recordset(seats)
        AS s (seat int, kind text, name text, "playerId" uuid, outcome text, strategy text, accuracy float8, decisions float8)
      ON CONFLICT (session_id, seat) DO UPDATE
      SET kind = excluded.kind, name = excluded.name, player_id = excluded.player_id, outcome = excluded.outcome,
        accuracy = excluded.accuracy, decisions = excluded.decisions
    )`;

/**
 * Stores commits of different sessions in one statement. Each is a compare-and-swap on its session's version, and the
 * ids of the sessions where that held come back. Sessions are locked in order, so that two statements cannot deadlock.
 */
export async function storeCommits(
  db: Transaction,
  commits: Commit[],
  consequences: Prisma.Sql[],
  idleSince: Date | null,
): Promise<Set<string>> {
  const stored = commits.every(isOrdinary) ? ORDINARY : WITH_SEATS;
  const json = JSON.stringify(commits.map(rowOf));
  const following = consequences.map(
    (write, index) => Prisma.sql`, ${Prisma.raw(`consequence_${index}`)} AS (${write})`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>`
    WITH commits AS (
      SELECT *, ${idleSince}::timestamp AS idle_since FROM json_to_recordset(${json}::json) AS c (
        id uuid, was int, version int, status text, state json, result json, tallies json, choices json,
        at timestamp, finished_at timestamp, setup json, seats json, events json,
        player_id uuid, key text, fingerprint text, outcomes json
      )
      -- As a scalar subquery this is always one look into the index, whatever the planner guesses.
      WHERE (SELECT true FROM replies r WHERE r.player_id = c.player_id AND r.key = c.key) IS NULL
    ), locked AS (
      SELECT s.id FROM (SELECT id FROM commits ORDER BY id) c,
        LATERAL (SELECT id FROM sessions WHERE id = c.id FOR NO KEY UPDATE) s
    ), moved AS (
      UPDATE sessions s
      SET status = c.status, version = c.version, state = c.state, result = c.result, tallies = c.tallies,
        choices = c.choices, updated_at = c.at, finished_at = c.finished_at, idle_since = c.idle_since
      FROM commits c
      WHERE s.id = ANY (ARRAY(SELECT id FROM locked)) AND s.id = c.id AND s.version = c.was
      RETURNING s.id
    ), ${stored}, new_events AS (
      INSERT INTO events (session_id, number, data)
      SELECT id, was + nth, data FROM stored, json_array_elements(events) WITH ORDINALITY AS e (data, nth)
    ), new_replies AS (
      INSERT INTO replies (player_id, key, fingerprint, session_id, was, version, seats, created_at)
      SELECT player_id, key, fingerprint, id, was, version, outcomes, at FROM stored WHERE key IS NOT NULL
    )${Prisma.join([Prisma.empty, ...following], '')}
    SELECT id FROM stored, pg_notify(${CHANNEL}, concat_ws(' ', ${THIS_INSTANCE}::text, id, version))`;
  return new Set(rows.map(({ id }) => id));
}

function rowOf(commit: Commit): object {
  const { before, session, events, request } = commit;
  const { id, version, state, result, tallies, choices, seats } = session;
  return {
    id,
    was: before.version,
    version,
    status: statusOf(session),
    state,
    result,
    tallies,
    choices,
    at: session.updatedAt,
    finished_at: session.finishedAt,
    setup: before.version === 0 ? setupOf(session) : undefined,
    seats: isOrdinary(commit) ? undefined : seats,
    events,
    player_id: request?.playerId,
    key: request?.key,
    fingerprint: request?.fingerprint,
    outcomes: request && seats.map(({ kind, outcome }) => ({ kind, outcome })),
  };
}

/** What is written once, as a session begins. */
function setupOf(session: Session): object {
  const { game, preset, rules, seed, sharedSeed, unrankedReasons, creatorId, joinCode, siteId } = session;
  const { assignmentId, hardClose, rematchOf } = session;
  return {
    game: game.id,
    preset,
    rules,
    seed,
    sharedSeed,
    unrankedReasons,
    creatorId,
    joinCode,
    siteId,
    assignmentId,
    hardClose,
    rematchOf,
  };
}
