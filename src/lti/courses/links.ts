import { Injectable } from '@nestjs/common';
import { AssignmentChangesService } from '../../assignments/assignment-changes.service.js';
import type { NewAssignmentDto } from '../../assignments/assignments.dto.js';
import { addAssignments } from '../../assignments/assignments.service.js';
import { getQuestions } from '../../assignments/lessons/questions.js';
import { requireAssignmentTeacher } from '../../assignments/roles.js';
import { getAssignmentSetup, parseSettings } from '../../assignments/settings.js';
import { SolverQuota } from '../../catalogue/solver-quota.js';
import { withClassLocked } from '../../classes/locking.js';
import { say } from '../../domain/sentence.js';
import type { LtiLink } from '../../generated/prisma/client.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { formatEtag } from '../../platform/http/versions.js';
import { Problem } from '../../platform/problem.js';
import type { Reader } from '../../platform/reader.js';
import { translateSentence } from '../../platform/wording.js';
import { queueGradesForSending } from '../grades/due.js';
import { Keys } from '../keys.js';
import { createLaunchProblem, type LinkLaunch } from '../launch/claims.js';
import {
  hashCustomParameters,
  listQuestionIds,
  listCustomParameters,
  loadLinkContent,
  normaliseBody,
  normaliseEdit,
} from '../launch/link-terms.js';
import { Courses } from './courses.js';
import { hasSameContent, planChange } from './link-changes.js';

/** A link being opened, in a course that is known. */
export interface LinkOpening {
  siteId: string;
  classId: string;
  link: LinkLaunch;
  reader: Reader;
}

/** A caller with the rights of the platform's site, for changes that the platform asks for. */
const actAsSite = (siteId: string): PlayerOrSite => ({
  kind: 'site',
  id: siteId,
  siteId,
  access: 'full',
  tokenHash: '',
});

/** Makes an assignment of each link for whoever opens it first, and keeps it in step with the link. */
@Injectable()
export class Links {
  constructor(
    private readonly db: Database,
    private readonly keys: Keys,
    private readonly courses: Courses,
    private readonly changes: AssignmentChangesService,
    private readonly solverQuota: SolverQuota,
  ) {}

  /** `notice` says why the assignment has not followed a change to its link. */
  async open(opening: LinkOpening): Promise<{ assignmentId: string; notice?: string }> {
    const { classId, link } = opening;
    const where = { classId_resourceLinkId: { classId, resourceLinkId: link.id } };
    let known = (await this.db.ltiLink.findUnique({ where })) ?? (await this.add(opening));
    const { assignmentId } = known;
    const isChanged = known.customHash !== hashCustomParameters(link);
    if (!isChanged && !known.terms) known = await this.recordTerms(known, opening);
    const notice = isChanged ? await this.followParameters(known, opening) : undefined;
    if (!notice) await this.followTitle(known, opening);

    const { lineItemUrl } = link;
    if (lineItemUrl && lineItemUrl !== known.lineItemUrl)
      await this.db.$transaction(async (tx) => {
        await tx.ltiLink.update({ where, data: { lineItemUrl } });
        await queueGradesForSending(tx, [{ assignmentId }], { resend: true });
      });
    // The platform has now said what this link holds, whether or not the teacher saved their last choice there.
    const OR = [{ title: link.title ?? '' }, { sealed: listCustomParameters(link).assignment ?? '' }];
    await this.db.ltiChoice.deleteMany({ where: { classId, OR } });
    return { assignmentId, notice };
  }

  /** The teacher accepts that the assignment stays as it is. It follows the link again at its next change. */
  async dismissRefusal(caller: PlayerOrSite, assignmentId: string): Promise<void> {
    await requireAssignmentTeacher(this.db, caller, assignmentId);
    const { refusedHash } = (await this.db.ltiLink.findUnique({ where: { assignmentId } })) ?? {};
    if (!refusedHash) return;
    await this.db.ltiLink.updateMany({
      where: { assignmentId, refusedHash },
      data: { customHash: refusedHash, refusedHash: null },
    });
  }

  private async add(opening: LinkOpening): Promise<LtiLink> {
    const { siteId, classId, link, reader } = opening;
    const { body, currency, terms, customPresets } = await loadLinkContent(this.db, this.keys, opening)
      .then((content) => ({
        ...content,
        terms: parseSettings(
          { ...content.body, title: link.title ?? content.body.title },
          reader,
          content.customPresets,
        ),
      }))
      .catch((error: unknown) => {
        throw error instanceof Problem ? createLaunchProblem(say('lti.link.wrong', { why: error.detail })) : error;
      });
    if (currency) await this.courses.setDefaultCurrency(classId, currency);
    const key = { classId, resourceLinkId: link.id };
    const data = {
      ...key,
      customHash: hashCustomParameters(link),
      terms: normaliseBody(body, reader, customPresets) as object,
      questionIds: terms.questions.map(({ id }) => id),
      title: link.title,
      lineItemUrl: link.lineItemUrl,
    };
    return withClassLocked(this.db, classId, [], async (tx) => {
      const raced = await tx.ltiLink.findUnique({ where: { classId_resourceLinkId: key } });
      if (raced) return raced;
      await this.solverQuota.admit(siteId, getAssignmentSetup(terms));
      const [assignmentId] = await addAssignments(tx, classId, [terms]);
      return tx.ltiLink.create({ data: { ...data, assignmentId: assignmentId! } });
    });
  }

  /**
   * Fills in `terms` and `title` for a link that was stored without them. Only a launch carries these, so no migration
   * could.
   */
  private async recordTerms(known: LtiLink, opening: LinkOpening): Promise<LtiLink> {
    try {
      const { body, isTyped, customPresets } = await loadLinkContent(this.db, this.keys, opening);
      const terms = normaliseBody(body, opening.reader, customPresets);
      const assignment = await this.db.assignment.findUniqueOrThrow({ where: { id: known.assignmentId } });
      const questionIds = getQuestions(assignment)
        .filter((question) => terms.questions!.some((linked) => hasSameContent(linked, question)))
        .map(({ id }) => id);
      const data = { terms: terms as object, questionIds, title: known.title ?? (isTyped ? null : body.title) };
      return await this.db.ltiLink.update({ where: { assignmentId: known.assignmentId }, data });
    } catch (error) {
      if (error instanceof Problem) return known;
      throw error;
    }
  }

  /** The teacher has edited the link. The assignment follows, unless work that has been done forbids it. */
  private async followParameters(known: LtiLink, opening: LinkOpening): Promise<string | undefined> {
    const { siteId, link, reader } = opening;
    const { assignmentId } = known;
    const [site, where] = [actAsSite(siteId), { assignmentId }];
    try {
      const { body, isTyped, replaces, ...content } = await loadLinkContent(this.db, this.keys, opening);
      const edit =
        replaces === assignmentId && content.edit ? await normaliseEdit(this.db, content.edit, opening) : undefined;
      const wanted = normaliseBody(body, reader, content.customPresets, listQuestionIds(edit?.shown));
      const assignment = await requireAssignmentTeacher(this.db, site, assignmentId);
      const [present, fromLink] = [getQuestions(assignment), known.questionIds];
      const previous = known.terms as unknown as NewAssignmentDto | null;
      const change = planChange({ wanted, previous, isTyped, edit, present, fromLink });
      // The platform's own form may have renamed the link after it was chosen.
      const title = change.title && (link.title ?? change.title);
      const { questions } = await this.changes.change(
        site,
        assignmentId,
        { ...change, title },
        reader,
        formatEtag(assignment),
      );
      const isFromFrame = (id: string): boolean => !fromLink.includes(id) && present.some((old) => old.id === id);
      const questionIds = questions.map(({ id }) => id).filter((id) => !isFromFrame(id));
      const data = { customHash: hashCustomParameters(link), terms: wanted as object, questionIds, refusedHash: null };
      await this.db.ltiLink.update({ where, data });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A class opens a link all at once, and a classmate's launch may have made this same change first.
      if (error.code === 'stale-version') return this.followParameters(known, opening);
      const why = error.detail.id === 'assignment.question-left-out' ? say('lti.link.answered') : error.detail;
      await this.db.ltiLink.updateMany({ where, data: { refusedHash: hashCustomParameters(link) } });
      return translateSentence(say('lti.link.unchanged', { why }), reader);
    }
  }

  /** A title that was changed in Oddsbox's frame stays until the activity is next renamed in the platform. */
  private async followTitle(
    { assignmentId, title: before }: LtiLink,
    { siteId, link, reader }: LinkOpening,
  ): Promise<void> {
    const { title } = link;
    if (!title || title === before) return;
    await this.changes.change(actAsSite(siteId), assignmentId, { title }, reader);
    await this.db.ltiLink.update({ where: { assignmentId }, data: { title } });
  }
}
