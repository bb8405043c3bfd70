import { Injectable } from '@nestjs/common';
import type { Metric } from '../domain/game.js';
import { marksOf } from '../domain/marks.js';
import { Prisma } from '../generated/prisma/client.js';
import { rowsFrom } from '../platform/database/sql.js';
import { finishes, type Commit, type Session } from '../sessions/session.js';
import { CommitWriter, IS_STORED, type Consequence } from '../sessions/store/commit-writer.js';
import { markRows, MarkWatchers } from './lessons/mark-watchers.js';

/** What a row of `attempts` is worth by one metric. */
export const markBy = (metric: Metric): Prisma.Sql => Prisma.sql`(marks ->> ${metric}::text)::float8`;

/** An attempt that a player is about to spend. It has a number only where attempts are limited. */
export class AttemptTicket {
  constructor(
    readonly playerId: string,
    readonly revision: number,
    readonly number: number | null,
  ) {}
}

/** An attempt is spent with a seat, given back with it, and marked as the game ends, which may be in the commit that spends it. */
@Injectable()
export class Attempts implements Consequence {
  constructor(
    private readonly watchers: MarkWatchers,
    writer: CommitWriter,
  ) {
    writer.add(this);
  }

  writesAfter(all: Commit[]): Prisma.Sql[] {
    const commits = all.filter(({ session }) => session.assignmentId);
    const sessionsThat = (does: (commit: Commit) => boolean): Session[] =>
      commits.filter(does).map(({ session }) => session);
    return [...spending(commits), ...givingBack(sessionsThat(leaves)), ...this.marking(sessionsThat(finishes))];
  }

  writesAfterDecisions(session: Session): Prisma.Sql[] {
    return this.marking(session.assignmentId ? [session] : []);
  }

  private marking(sessions: Session[]): Prisma.Sql[] {
    if (!sessions.length) return [];
    const ended = sessions.map((session) => ({
      sessionId: session.id,
      at: session.finishedAt,
      marks: marksByPlayer(session),
    }));
    // Only a site's marks go anywhere.
    const watched = sessions.flatMap(({ id, siteId, assignmentId, seats }) =>
      seats.flatMap(({ playerId }) =>
        siteId && playerId ? { sessionId: id, assignmentId: assignmentId!, playerId } : [],
      ),
    );
    return [
      Prisma.sql`
        UPDATE attempts SET marks = ended.marks -> player_id::text, finished_at = at
        FROM ${rowsFrom(ended, Prisma.sql`"sessionId" uuid, at timestamp, marks json`, IS_STORED)} AS ended
        WHERE session_id = ANY (ARRAY(SELECT id FROM stored)) AND session_id = "sessionId"`,
      ...(watched.length ? this.watchers.writesFor(markRows(watched, IS_STORED)) : []),
    ];
  }
}

function spending(commits: Commit[]): Prisma.Sql[] {
  const begun = commits.flatMap(({ session, ticket }) => {
    if (!(ticket instanceof AttemptTicket)) return [];
    const { id, assignmentId, hardClose, seats, finishedAt } = session;
    const seat = seats.findIndex(({ playerId }) => playerId === ticket.playerId);
    const marks = finishedAt && marksByPlayer(session)[ticket.playerId];
    return { ...ticket, sessionId: id, assignmentId, hardClose, seat, marks, finishedAt };
  });
  if (!begun.length) return [];
  const columns = Prisma.sql`"sessionId" uuid, "playerId" uuid, "assignmentId" uuid, "hardClose" boolean, revision int, number int,
    seat int, marks json, "finishedAt" timestamp`;
  return [
    Prisma.sql`
      INSERT INTO attempts (session_id, player_id, assignment_id, number, seat, marks, finished_at, revision)
      SELECT "sessionId", "playerId", "assignmentId", number, seat, marks, "finishedAt",
        -- No assignment has revision 0, so the foreign key refuses an attempt at one that has just become final.
        -- The lock waits for the one under which that is done.
        CASE WHEN "hardClose" AND (SELECT final FROM assignments WHERE id = "assignmentId" FOR KEY SHARE) THEN 0 ELSE revision END
      FROM ${rowsFrom(begun, columns, IS_STORED)} AS begun`,
  ];
}

const leaves = ({ events }: Commit): boolean => events.some(({ type }) => type === 'left');

function givingBack(sessions: Session[]): Prisma.Sql[] {
  const remaining = sessions.map(({ id, seats }) => ({
    sessionId: id,
    seated: seats.flatMap(({ playerId }) => playerId ?? []),
  }));
  if (!remaining.length) return [];
  return [
    Prisma.sql`
      DELETE FROM attempts USING ${rowsFrom(remaining, Prisma.sql`"sessionId" uuid, seated uuid[]`, IS_STORED)} AS remaining
      WHERE session_id = ANY (ARRAY(SELECT id FROM stored)) AND session_id = "sessionId" AND player_id <> ALL (seated)`,
  ];
}

function marksByPlayer(session: Session): Record<string, Record<string, number>> {
  const marks: Record<string, Record<string, number>> = {};
  for (const { playerId, metric, value } of marksOf(session)) (marks[playerId] ??= {})[metric] = value;
  return marks;
}
