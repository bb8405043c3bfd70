import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { AssignmentChangesService } from '../../assignments/assignment-changes.service.js';
import { addAssignments } from '../../assignments/assignments.service.js';
import { setupOf, termsAsked } from '../../assignments/terms.js';
import { SolverQuota } from '../../catalogue/solver-quota.js';
import { withClassLocked } from '../../classes/locking.js';
import { say } from '../../domain/sentence.js';
import type { LtiCourse, LtiLink, LtiPlatform } from '../../generated/prisma/client.js';
import { Database } from '../../platform/database/database.js';
import { retrying, UNIQUE_VIOLATION } from '../../platform/database/errors.js';
import { Problem } from '../../platform/problem.js';
import type { Reader } from '../../platform/reader.js';
import { inWords } from '../../platform/wording.js';
import { markGradesDue } from '../grades/due.js';
import { Keys } from '../keys.js';
import { refusal, type LinkLaunch } from '../launch/claims.js';
import { askedBy, customHashOf } from '../launch/link-terms.js';

/** Makes a class of each course, and an assignment of each link, for whoever opens it first. */
@Injectable()
export class Courses {
  constructor(
    private readonly db: Database,
    private readonly keys: Keys,
    private readonly assignments: AssignmentChangesService,
    private readonly solverQuota: SolverQuota,
  ) {}

  courseFor(platform: LtiPlatform, deploymentId: string, { course }: LinkLaunch, reader: Reader): Promise<LtiCourse> {
    const key = { platformId: platform.id, deploymentId, contextId: course.id };
    const { rosterUrl } = course;
    return retrying([UNIQUE_VIOLATION], async () => {
      const known = await this.db.ltiCourse.findUnique({ where: { platformId_deploymentId_contextId: key } });
      if (known && (!rosterUrl || rosterUrl === known.rosterUrl)) return known;
      if (known) return this.db.ltiCourse.update({ where: { classId: known.classId }, data: { rosterUrl } });
      const name = course.title ?? inWords(say('lti.course'), reader);
      const data = {
        id: uuid(),
        siteId: platform.siteId,
        name,
        fromPlatform: true,
        createdAt: new Date(),
      };
      const made = await this.db.class.create({
        data: { ...data, course: { create: { ...key, rosterUrl } } },
        include: { course: true },
      });
      return made.course!;
    });
  }

  /** `unchanged` says why the assignment has not followed a change to its link. */
  async assignmentFor(
    platform: LtiPlatform,
    classId: string,
    link: LinkLaunch,
    reader: Reader,
  ): Promise<{ id: string; unchanged?: string }> {
    const where = { classId_resourceLinkId: { classId, resourceLinkId: link.id } };
    const known = (await this.db.ltiLink.findUnique({ where })) ?? (await this.add(platform, classId, link, reader));
    const { assignmentId } = known;
    const { lineItemUrl } = link;
    if (lineItemUrl && lineItemUrl !== known.lineItemUrl)
      await this.db.$transaction(async (tx) => {
        await tx.ltiLink.update({ where, data: { lineItemUrl } });
        await markGradesDue(tx, [{ assignmentId }], 'again');
      });
    return {
      id: assignmentId,
      unchanged: known.customHash === customHashOf(link) ? undefined : await this.follow(platform, known, link, reader),
    };
  }

  private async add({ siteId }: LtiPlatform, classId: string, link: LinkLaunch, reader: Reader): Promise<LtiLink> {
    const terms = await askedBy(link, this.keys, reader)
      .then((asked) => termsAsked(asked, reader))
      .catch((error: unknown) => {
        throw error instanceof Problem ? refusal(say('lti.link.wrong', { why: error.detail })) : error;
      });
    const key = { classId, resourceLinkId: link.id };
    return withClassLocked(this.db, classId, [], async (tx) => {
      const raced = await tx.ltiLink.findUnique({ where: { classId_resourceLinkId: key } });
      if (raced) return raced;
      await this.solverQuota.admit(siteId, setupOf(terms));
      const [assignmentId] = await addAssignments(tx, classId, [terms], reader);
      return tx.ltiLink.create({
        data: { ...key, assignmentId: assignmentId!, customHash: customHashOf(link), lineItemUrl: link.lineItemUrl },
      });
    });
  }

  /** The teacher has edited the link. The assignment follows, unless work that has been done forbids it. */
  private async follow(
    { siteId }: LtiPlatform,
    { assignmentId }: LtiLink,
    link: LinkLaunch,
    reader: Reader,
  ): Promise<string | undefined> {
    try {
      const asked = await askedBy(link, this.keys, reader);
      const { preset, rules } = termsAsked(asked, reader);
      const site = { kind: 'site', id: siteId, siteId, tokenHash: '' } as const;
      const changes = { ...asked, preset, rules, attempts: asked.attempts ?? null, games: asked.games ?? null };
      await this.assignments.change(site, assignmentId, changes, reader);
      await this.db.ltiLink.update({ where: { assignmentId }, data: { customHash: customHashOf(link) } });
    } catch (error) {
      if (error instanceof Problem) return inWords(say('lti.link.unchanged', { why: error.detail }), reader);
      throw error;
    }
  }
}
