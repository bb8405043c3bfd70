import { Injectable } from '@nestjs/common';
import type { Prisma } from '../../generated/prisma/client.js';
import { Batches, processEach } from '../../platform/jobs/batches.js';
import { Job } from '../../platform/jobs/job.js';
import { HOUR_MS } from '../../platform/time.js';
import { Database } from '../../platform/database/database.js';
import { log } from '../../platform/logger.js';
import { countsChoices, type Session } from '../session.js';
import { CommitWriter } from '../store/commit-writer.js';
import { readSessions } from '../store/session-rows.js';
import { Histories } from './histories.js';

const AT_ONCE = 50;

/** The first release kept no cost of choices. A migration lists its sessions, and this works the costs out. */
@Injectable()
export class ChoiceBacklog {
  constructor(
    private readonly db: Database,
    private readonly histories: Histories,
    private readonly batches: Batches,
    private readonly writer: CommitWriter,
  ) {}

  @Job({ pauseMs: HOUR_MS })
  async workOutChoices(): Promise<void> {
    const sessions = await this.workThrough();
    if (sessions) log.info({ sessions }, 'Worked out the choices of games from before the upgrade');
  }

  /** For a session that is about to change, and cannot wait for the job. */
  async caughtUp(session: Session): Promise<Session> {
    if (session.choices || !countsChoices(session)) return session;
    return { ...session, choices: await this.histories.workOut(session.id, 'choices', session) };
  }

  /** For sessions that are about to change inside a transaction. */
  async catchUp(where: Prisma.SessionWhereInput): Promise<void> {
    for (const session of await readSessions(this.db, { ...where, backlog: { isNot: null } }))
      await this.store(session);
  }

  /** Stores the costs of the listed sessions, newest first, and counts them. A change made meanwhile stores its own. */
  private async workThrough(): Promise<number> {
    let count = 0;
    let last: string | undefined;
    await this.batches.repeat(async (limit) => {
      const listed = await this.db.choiceBacklog.findMany({
        where: { sessionId: { lt: last } },
        orderBy: { sessionId: 'desc' },
        take: limit,
      });
      const ids = listed.map(({ sessionId }) => sessionId);
      last = ids.at(-1);
      count += ids.length;
      if (last) await processEach(await readSessions(this.db, { id: { in: ids } }), (session) => this.store(session));
      return { count: ids.length };
    }, AT_ONCE);
    return count;
  }

  private async store(session: Session): Promise<void> {
    const { id, version, choices } = await this.caughtUp(session);
    const isOwed = session.result && session.seats.every(({ decisions }) => decisions === null);
    const costs = isOwed && (await this.histories.workOut(id, 'decisions', session));
    await this.db.$transaction(async (tx) => {
      const stored = await tx.$executeRaw`
        WITH stored AS (
          UPDATE sessions SET choices = ${JSON.stringify(choices)}::json WHERE id = ${id}::uuid AND version = ${version}
          RETURNING id
        )
        DELETE FROM choice_backlog WHERE session_id IN (SELECT id FROM stored)`;
      if (!stored || !costs) return;
      const seats = session.seats.map((seat) => ({ ...seat, decisions: seat.strategy ? null : costs[seat.seat]! }));
      await this.writer.addDecisions(tx, { ...session, seats });
    });
  }
}
