import { Injectable } from '@nestjs/common';
import type { Metric } from '../domain/game.js';
import { marksOf } from '../domain/marks.js';
import { say } from '../domain/sentence.js';
import { Prisma } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { Problem } from '../platform/problem.js';
import { finishes, type Commit, type Session } from '../sessions/session.js';
import { CommitWriter, type Consequence } from '../sessions/store/commit-writer.js';
import { MarkWatchers } from './lessons/mark-watchers.js';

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

  follows(commit: Commit): boolean {
    return commit.session.assignmentId !== null && (commit.ticket !== undefined || leaves(commit) || finishes(commit));
  }

  async write(tx: Transaction, commits: Commit[]): Promise<void> {
    const data = commits.flatMap(({ session, ticket }) =>
      ticket instanceof AttemptTicket ? begun(session, ticket) : [],
    );
    if (data.length) await tx.attempt.createMany({ data });
    const contests = commits.flatMap(({ session, ticket }) =>
      ticket && session.hardClose ? session.assignmentId! : [],
    );
    if (contests.length && (await tx.assignment.count({ where: { id: { in: contests }, final: true } })))
      throw new Problem('assignment-closed', say('contest.over'));

    for (const { session } of commits.filter(leaves)) {
      const seated = session.seats.flatMap(({ playerId }) => playerId ?? []);
      await tx.attempt.deleteMany({ where: { sessionId: session.id, playerId: { notIn: seated } } });
    }

    await this.mark(
      tx,
      commits.filter(finishes).map(({ session }) => session),
    );
  }

  addDecisions(tx: Transaction, session: Session): Promise<void> {
    return this.mark(tx, session.assignmentId ? [session] : []);
  }

  private async mark(tx: Transaction, sessions: Session[]): Promise<void> {
    const ended = sessions.map((session) => ({
      id: session.id,
      at: session.finishedAt,
      marks: marksByPlayer(session),
    }));
    if (!ended.length) return;
    await tx.$executeRaw`
      UPDATE attempts a SET marks = s.marks -> a.player_id::text, finished_at = s.at
      FROM json_to_recordset(${JSON.stringify(ended)}::json) AS s (id uuid, at timestamp, marks json)
      WHERE a.session_id = ANY (${ended.map(({ id }) => id)}::uuid[]) AND a.session_id = s.id`;
    // Only a site's marks go anywhere.
    const marks = sessions.flatMap(({ siteId, assignmentId, seats }) =>
      seats.flatMap(({ playerId }) => (siteId && playerId ? { assignmentId: assignmentId!, playerId } : [])),
    );
    await this.watchers.tell(tx, marks);
  }
}

const leaves = ({ events }: Commit): boolean => events.some(({ type }) => type === 'left');

const begun = ({ id, assignmentId, seats }: Session, ticket: AttemptTicket): Prisma.AttemptCreateManyInput => ({
  ...ticket,
  sessionId: id,
  assignmentId: assignmentId!,
  seat: seats.findIndex(({ playerId }) => playerId === ticket.playerId),
});

function marksByPlayer(session: Session): Record<string, Record<string, number>> {
  const marks: Record<string, Record<string, number>> = {};
  for (const { playerId, metric, value } of marksOf(session)) (marks[playerId] ??= {})[metric] = value;
  return marks;
}
