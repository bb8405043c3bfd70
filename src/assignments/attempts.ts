import { Injectable } from '@nestjs/common';
import type { MetricValues, NewAttemptRow, RelatedRows } from '../commits/related-rows.js';
import { listMetricValues } from '../domain/metrics.js';
import { finishesGame, type Commit, type Session } from '../sessions/session.js';
import { CommitWriter, type RowSource } from '../sessions/store/commit-writer.js';

/** An attempt that a player is about to use. It has a number only where attempts are limited. */
export class AttemptTicket {
  constructor(
    readonly playerId: string,
    readonly revision: number,
    readonly number: number | null,
  ) {}
}

/**
 * Keeps attempts in step with their games. Taking a seat uses an attempt, leaving before play begins gives it back, and
 * the end of the game stores what it is worth.
 */
@Injectable()
export class Attempts implements RowSource {
  constructor(writer: CommitWriter) {
    writer.addSource(this);
  }

  listRows(commit: Commit): RelatedRows {
    const { before, session, events, ticket } = commit;
    const { assignmentId, siteId } = session;
    if (!assignmentId) return {};
    const rows: RelatedRows = finishesGame(commit) ? listFinishedAttemptRows(session) : {};
    if (ticket instanceof AttemptTicket) rows.newAttempts = [buildAttemptRow(session, ticket)];
    if (events.some(({ type }) => type === 'left'))
      rows.returnedAttempts = [{ sessionId: session.id, seatedPlayerIds: listSeatedPlayerIds(session) }];
    if (siteId && (rows.newAttempts || rows.returnedAttempts)) {
      const playerIds = new Set([...listSeatedPlayerIds(before), ...listSeatedPlayerIds(session)]);
      rows.changedStatuses = [...playerIds].map((playerId) => ({ assignmentId, playerId }));
    }
    return rows;
  }
}

/** The rows that store what a finished game is worth to its assignment, if it has one. */
export function listFinishedAttemptRows(session: Session): RelatedRows {
  const { id, siteId, assignmentId, finishedAt } = session;
  if (!assignmentId || !finishedAt) return {};
  return {
    finishedAttempts: [{ sessionId: id, finishedAt, marksByPlayer: groupValuesByPlayer(session) }],
    // Every learning platform has a site of its own, so the public site's marks are never sent anywhere.
    changedMarks: siteId ? listSeatedPlayerIds(session).map((playerId) => ({ assignmentId, playerId })) : [],
  };
}

/** A game can end in the commit that starts it. `finishedAttempts` cannot see the new row then, so it has its own marks. */
function buildAttemptRow(session: Session, { playerId, revision, number }: AttemptTicket): NewAttemptRow {
  const { id, assignmentId, hardClose, seats, finishedAt } = session;
  return {
    sessionId: id,
    playerId,
    assignmentId: assignmentId!,
    revision,
    number,
    seat: seats.findIndex((seat) => seat.playerId === playerId),
    hardClose,
    marks: finishedAt ? (groupValuesByPlayer(session)[playerId] ?? null) : null,
    finishedAt,
  };
}

const listSeatedPlayerIds = ({ seats }: Session): string[] => seats.flatMap(({ playerId }) => playerId ?? []);

function groupValuesByPlayer(session: Session): Record<string, MetricValues> {
  const values: Record<string, MetricValues> = {};
  for (const { playerId, metric, value } of listMetricValues(session)) (values[playerId] ??= {})[metric] = value;
  return values;
}
