import { Injectable } from '@nestjs/common';
import { UNKNOWN_PROGRESS } from '../../commits/related-rows.js';
import type { LtiGrade, LtiPlatform } from '../../generated/prisma/client.js';
import { Batches } from '../../platform/jobs/batches.js';
import { Job } from '../../platform/jobs/job.js';
import { Database } from '../../platform/database/database.js';
import { Outbox, type OutboxKind, type ItemSender } from '../../platform/outbox/outbox.js';
import { isSuccess, TIME_OUT_MS } from '../../platform/outbox/send.js';
import { SCOPE } from '../names.js';
import { PlatformCalls } from '../platform-calls.js';
import { advanceTimestamps } from './grades.store.js';
import { findLastWorkTime, readScores, buildScoreBody, buildScoresUrl, waitsForPupil } from './scores.js';

const DEADLINE_CHECK_MS = 5000;

/** Sends each pupil's latest mark to their platform. */
@Injectable()
export class GradeSender implements OutboxKind {
  readonly queue = 'ltiGrades';
  /** Canvas throttles a client at about twelve, which a second instance and a roster must also fit into. */
  readonly mostAtOnce = 4;

  constructor(
    private readonly db: Database,
    private readonly calls: PlatformCalls,
    private readonly batches: Batches,
    outbox: Outbox,
  ) {
    outbox.registerKind(this);
  }

  @Job({ pauseMs: DEADLINE_CHECK_MS })
  releaseHeldGrades(now: Date): Promise<void> {
    // Skip a grade that is already due or being sent. Finishing that attempt would overwrite the new due time.
    const where = { heldUntil: { lte: now }, dueAt: null };
    return this.batches.repeat((limit) =>
      this.db.ltiGrade.updateMany({ where, data: { heldUntil: null, dueAt: now, tries: 0 }, limit }),
    );
  }

  async prepareSenders(platformId: string, ids: string[]): Promise<Map<string, ItemSender>> {
    const platform = await this.db.ltiPlatform.findUnique({ where: { id: platformId } });
    const senders = new Map<string, ItemSender>();
    if (!platform) return senders;
    // Stamped before the marks are read, so that a later stamp never carries an older mark.
    await advanceTimestamps(this.db, ids);
    for (const grade of await this.db.ltiGrade.findMany({ where: { id: { in: ids } } }))
      senders.set(grade.id, await this.prepareSender(platform, grade));
    return senders;
  }

  private async prepareSender(platform: LtiPlatform, grade: LtiGrade): Promise<ItemSender> {
    const { id, assignmentId, playerId, stampedAt, sentMark, sentProgress } = grade;
    const link = await this.db.ltiLink.findUnique({ where: { assignmentId }, include: { assignment: true } });
    // While the theory is hidden a mark would give answers away. Revealing it makes every grade due again.
    if (!link?.lineItemUrl || !link.assignment.showTheory) return null;
    const pupil = await this.db.player.findFirst({
      where: { id: playerId, memberships: { some: { classId: link.classId } } },
    });
    const score = (await readScores(this.db, link.assignment, [playerId]))(playerId);
    const isUpToDate = score.mark === sentMark && score.progress === (sentProgress ?? 'Initialized');
    if (!pupil?.externalId || isUpToDate) return null;
    if (waitsForPupil(score, grade)) {
      await this.db.ltiGrade.updateMany({ where: { id }, data: { heldUntil: score.deadline } });
      return null;
    }

    const request = {
      url: buildScoresUrl(link.lineItemUrl),
      headers: { 'content-type': 'application/vnd.ims.lis.v1.score+json' },
      body: JSON.stringify(
        buildScoreBody(pupil.externalId, score, grade, await findLastWorkTime(this.db, assignmentId, playerId)),
      ),
    };
    await this.db.ltiGrade.updateMany({ where: { id }, data: { sentProgress: UNKNOWN_PROGRESS, heldUntil: null } });
    return async (stopping) => {
      const reply = await this.calls.call(
        platform,
        SCOPE.score,
        request,
        AbortSignal.any([stopping, AbortSignal.timeout(TIME_OUT_MS)]),
      );
      const data = { sentMark: score.mark, sentProgress: score.progress };
      if (isSuccess(reply.status)) await this.db.ltiGrade.updateMany({ where: { id, stampedAt }, data });
      return reply;
    };
  }
}
