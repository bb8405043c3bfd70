import { Injectable } from '@nestjs/common';
import { marksOf } from '../domain/marks.js';
import type { Prisma } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { finishes, type Commit, type Session } from '../sessions/session.js';
import { CommitWriter, type Consequence } from '../sessions/store/commit-writer.js';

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
  constructor(writer: CommitWriter) {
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

    for (const { session } of commits.filter(leaves)) {
      const seated = session.seats.flatMap(({ playerId }) => playerId ?? []);
      await tx.attempt.deleteMany({ where: { sessionId: session.id, playerId: { notIn: seated } } });
    }

    const ended = commits
      .filter(finishes)
      .map(({ session }) => ({ id: session.id, at: session.updatedAt, marks: marksByPlayer(session) }));
    if (!ended.length) return;
    await tx.$executeRaw`
      UPDATE attempts a SET marks = s.marks -> a.player_id::text, finished_at = s.at
      FROM json_to_recordset(${JSON.stringify(ended)}::json) AS s (id uuid, at timestamp, marks json)
      WHERE a.session_id = ANY (${ended.map(({ id }) => id)}::uuid[]) AND a.session_id = s.id`;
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
