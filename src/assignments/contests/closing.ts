import { Injectable } from '@nestjs/common';
import { recordFeedItems } from '../../changes/feed-items.js';
import { readRegister } from '../../classes/register.js';
import { range } from '../../domain/numbers.js';
import type { Prisma } from '../../generated/prisma/client.js';
import { lockRows } from '../../platform/database/row-locks.store.js';
import { BATCH_SIZE, processEach } from '../../platform/jobs/batches.js';
import { Job } from '../../platform/jobs/job.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import { buildResignationCommit } from '../../sessions/session.js';
import { SessionStore } from '../../sessions/store/session.store.js';
import { getGamesForAMean, deriveSharedSeed } from './contest-terms.js';

const PAUSE_MS = 5000;
const GAMES_AT_ONCE = 20;

/** Ends the games of each assignment that has closed hard, and then makes it final. */
@Injectable()
export class ContestCloser {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
  ) {}

  @Job({ pauseMs: PAUSE_MS, needsTrustedClock: true })
  async closeContests(now: Date): Promise<void> {
    const due = { hardClose: true, final: false, closesAt: { lte: now } };
    const closed = await this.db.assignment.findMany({ where: due, select: { id: true }, take: BATCH_SIZE });
    await processEach(closed, async ({ id }) => {
      await this.endGames(id, due);
      await this.db.$transaction((tx) => this.makeFinal(tx, id, due));
    });
  }

  private async endGames(assignmentId: string, due: Prisma.AssignmentWhereInput): Promise<void> {
    for (;;) {
      const where = { assignmentId, assignment: due, finishedAt: null };
      const unfinished = await this.db.attempt.findMany({ where, take: GAMES_AT_ONCE });
      if (!unfinished.length) return;
      await Promise.all(unfinished.map(({ sessionId }) => this.endGame(sessionId)));
    }
  }

  private async endGame(id: string): Promise<void> {
    if (await this.store.deleteWaitingSession(id)) return;
    await this.store.change(id, buildResignationCommit);
  }

  /**
   * The lock waits for any attempt that is being stored now. An attempt that starts afterwards finds the assignment
   * final, and is refused.
   */
  private async makeFinal(tx: Transaction, id: string, due: Prisma.AssignmentWhereInput): Promise<void> {
    await lockRows(tx, 'assignments', [id], 'exclusive');
    const where = { ...due, id, begun: { none: { finishedAt: null } } };
    const assignment = await tx.assignment.findFirst({ where, include: { class: true } });
    if (!assignment) return;

    const { classId, title, closesAt, attempts, sameDice } = assignment;
    const played = await tx.attempt.groupBy({ by: 'playerId', where: { assignmentId: id }, _max: { number: true } });
    const playerIds = new Set(played.map(({ playerId }) => playerId));
    const finalists = (await readRegister(tx, classId)).filter(({ playerId }) => playerIds.has(playerId));
    await tx.finalist.createMany({
      data: finalists.map(({ playerId, name, namesake }) => ({ assignmentId: id, playerId, name, namesake })),
    });
    // A pupil may have been allowed more attempts than the class.
    const count = sameDice ? Math.max(attempts!, ...played.map(({ _max }) => _max.number ?? 0)) : 0;
    const seeds = range(1, count).map((number) => deriveSharedSeed(assignment, number));
    await tx.assignment.update({
      where: { id },
      data: { final: true, seeds, finalGamesForAMean: getGamesForAMean(assignment), version: { increment: 1 } },
    });
    const data = { id, classId, title, closesAt, final: true, seeds };
    await recordFeedItems(tx, [{ siteId: assignment.class.siteId, type: 'assignment.closed', assignmentId: id, data }]);
  }
}
