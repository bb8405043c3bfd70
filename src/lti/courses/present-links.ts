import { Injectable } from '@nestjs/common';
import type { NewAssignmentDto } from '../../assignments/assignments.dto.js';
import { toNewAssignmentDto } from '../../assignments/settings.js';
import { translateAssignment } from '../../assignments/units/ready-texts.js';
import type { LtiLink } from '../../generated/prisma/client.js';
import { Database } from '../../platform/database/database.js';
import type { Reader } from '../../platform/reader.js';
import { Keys } from '../keys.js';
import type { LinkHints } from '../launch/claims.js';
import type { PresentLinkDto } from '../launch/launch.dto.js';
import {
  hashCustomParameters,
  openLink,
  listCustomParameters,
  type LinkContent,
  type LinkEdit,
} from '../launch/link-terms.js';

/** More than a teacher adds to one course before opening any of them. */
const MOST_CHOICES = 200;

export interface PresentLink {
  view: PresentLinkDto;
  /** `assignmentId` and `edit` are copied into the edited link. */
  assignmentId?: string;
  edit?: LinkEdit;
}

/** Finds the settings of the link that a teacher has come to the platform's dialog to edit. */
@Injectable()
export class PresentLinks {
  constructor(
    private readonly db: Database,
    private readonly keys: Keys,
  ) {}

  async find(classId: string, hints: LinkHints, reader: Reader): Promise<PresentLink | undefined> {
    const link = await this.findLink(classId, hints);
    // A choice that has not been opened yet is newer than the assignment.
    const choice = await this.db.ltiChoice.findUnique({
      where: { classId_title: { classId, title: hints.title ?? '' } },
    });
    const sealed = listCustomParameters(hints).assignment ?? choice?.sealed;
    const isFollowed = sealed && link?.customHash === hashCustomParameters({ custom: { assignment: sealed } });
    const unopened = sealed && !isFollowed ? await openLink(sealed, this.keys) : undefined;
    // Another activity may have been chosen under this one's title.
    const isForThisLink = !link || unopened?.replaces === link.assignmentId || sealed !== choice?.sealed;
    if (unopened && isForThisLink) return this.describeUnopened(unopened, link);
    if (!link) return undefined;

    const { assignmentId } = link;
    const assignment = await this.db.assignment.findUniqueOrThrow({ where: { id: assignmentId } });
    // Use the link's own `showTheory`. Revealing the theory to this class must not reveal it in copies of the course.
    const showTheory = (link.terms as { showTheory?: boolean } | null)?.showTheory ?? !assignment.hasHiddenTheory;
    const shown = { ...toNewAssignmentDto(translateAssignment(assignment, reader)), showTheory };
    return { view: await this.describe(shown, assignmentId), assignmentId, edit: { shown, removeQuestions: [] } };
  }

  /** The teacher may have cancelled this choice in the platform, so they must agree again before any answer is lost. */
  private async describeUnopened({ body, replaces, edit }: LinkContent, link?: LtiLink): Promise<PresentLink> {
    const assignmentId = replaces ?? link?.assignmentId;
    const answered = edit?.shown.questions!.filter(({ id }) => edit.removeQuestions.includes(id!)) ?? [];
    const view = await this.describe({ ...body, questions: [...body.questions!, ...answered] }, assignmentId);
    return { view, assignmentId, edit: edit && { ...edit, removeQuestions: [] } };
  }

  /** Keeps a choice until its link is opened, in case the teacher edits it before then. */
  async rememberChoice(classId: string, title: string, sealed: string): Promise<void> {
    const choice = { sealed, chosenAt: new Date() };
    await this.db.ltiChoice.upsert({
      where: { classId_title: { classId, title } },
      create: { classId, title, ...choice },
      update: choice,
    });
    const oldest = await this.db.ltiChoice.findMany({
      where: { classId },
      select: { title: true },
      orderBy: { chosenAt: 'desc' },
      skip: MOST_CHOICES,
    });
    if (oldest.length) await this.db.ltiChoice.deleteMany({ where: { classId, OR: oldest } });
  }

  /** A title tells which link is meant only if no other link of the course has it. */
  private async findLink(classId: string, { id, title }: LinkHints): Promise<LtiLink | undefined> {
    if (!id && !title) return undefined;
    const named = id ? { resourceLinkId: id } : { OR: [{ title }, { title: null, assignment: { title } }] };
    const [link, other] = await this.db.ltiLink.findMany({ where: { classId, ...named }, take: 2 });
    return other ? undefined : link;
  }

  private async describe(settings: NewAssignmentDto, assignmentId?: string): Promise<PresentLinkDto> {
    if (!assignmentId) return { settings, answeredQuestionIds: [], isPlayed: false };
    const answered = await this.db.answer.groupBy({ by: 'questionId', where: { assignmentId } });
    const attempt = await this.db.attempt.findFirst({ where: { assignmentId } });
    return { settings, answeredQuestionIds: answered.map(({ questionId }) => questionId), isPlayed: attempt !== null };
  }
}
