import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { setupAsked } from '../catalogue/catalogue.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { judgesChoices } from '../domain/lessons/marking.js';
import { say } from '../domain/sentence.js';
import type { Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database, type Transaction } from '../platform/database/database.js';
import {
  DEADLOCK,
  FOREIGN_KEY_VIOLATION,
  RESTRICT_VIOLATION,
  retrying,
  sqlState,
} from '../platform/database/errors.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { validated } from '../platform/http/validation.js';
import { namesVersion } from '../platform/http/versions.js';
import { Problem } from '../platform/problem.js';
import type { Reader } from '../platform/reader.js';
import { assignmentViews } from './assignment-view.js';
import { NewAssignmentDto, type AssignmentChangeDto, type AssignmentDto } from './assignments.dto.js';
import { checkContestChange, reopenedContest } from './contests/contest-terms.js';
import { MarkWatchers } from './lessons/mark-watchers.js';
import {
  addsMarkedQuestion,
  checkAnswersSurvive,
  listCorrectedQuestions,
  updateAnswers,
} from './lessons/question-changes.js';
import { questionsOf } from './lessons/questions.js';
import type { OwnAssignment } from './own-assignments.store.js';
import { assignmentSeen, assignmentTaught } from './roles.js';
import { asAsked, countMarkedQuestions, findStage, setupOf, termsAsked } from './terms.js';
import { listReadyTexts } from './units/ready-texts.js';

const omitUndefined = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/**
 * The request body that would create this assignment with these changes. A new game or preset discards the old rules.
 */
function mergeChanges(old: Assignment, { removeQuestions = [], ...changes }: AssignmentChangeDto): NewAssignmentDto {
  const sameGame = (changes.game ?? old.game) === old.game;
  const preset = changes.preset ?? (sameGame ? old.preset : undefined);
  const rules = changes.rules ?? (sameGame && preset === old.preset ? old.rules : undefined);
  const marking = { ...(old.marking as object), ...omitUndefined(changes.marking ?? {}) };
  const questions = changes.questions ?? questionsOf(old).filter(({ id }) => !removeQuestions.includes(id));
  const body = { ...asAsked(old), ...omitUndefined(changes), preset, rules, marking, questions };
  const readyTexts = [...listReadyTexts(old), ...(changes.readyTexts ?? [])];
  const merged = { ...validated(NewAssignmentDto, body), readyTexts };
  // A leaderboard of choices would rank nothing under rules that no longer leave any.
  const losesChoices = old.metric === 'decisions' && judgesChoices(setupOf(old)) && !judgesChoices(setupAsked(merged));
  return sameGame && !losesChoices ? merged : { ...merged, metric: changes.metric };
}

/**
 * The rules cannot change once there is an attempt. Attempts have a foreign key to the revision, so this holds even for
 * one that is starting now.
 */
function refuseIfPlayed(error: unknown): never {
  const state = sqlState(error);
  if (state !== RESTRICT_VIOLATION && state !== FOREIGN_KEY_VIOLATION) throw error;
  throw new Problem('assignment-played', say('assignment.played'));
}

/** Changes an assignment that may already have been played, answered or closed. */
@Injectable()
export class AssignmentChangesService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
    private readonly watchers: MarkWatchers,
  ) {}

  /**
   * The assignment's row is locked, so two changes at once are applied in turn, and the second cannot undo the first.
   */
  async change(
    caller: PlayerOrSite,
    id: string,
    changes: AssignmentChangeDto,
    reader: Reader,
    ifMatch?: string,
  ): Promise<AssignmentDto> {
    await assignmentTaught(this.db, caller, id);
    const changed = await retrying([DEADLOCK], () =>
      this.watchers.around({ assignmentId: id }, async (tx) => {
        await lockRows(tx, 'assignments', [id], 'change');
        const old = await assignmentSeen(this.db, caller, id, tx);
        if (ifMatch !== undefined && !namesVersion(ifMatch, old))
          throw new Problem('stale-version', say('assignment.stale', { version: old.version }));
        await this.apply(tx, caller, old, changes, reader);
        return assignmentSeen(this.db, caller, id, tx);
      }),
    );
    return (await assignmentViews(this.db, caller, [changed], reader))[0]!;
  }

  private async apply(
    tx: Transaction,
    caller: PlayerOrSite,
    old: OwnAssignment,
    changes: AssignmentChangeDto,
    reader: Reader,
  ): Promise<void> {
    const terms = termsAsked(mergeChanges(old, changes), reader, questionsOf(old));
    const differs = (...fields: string[]): boolean =>
      fields.some((field) => !isDeepStrictEqual(Reflect.get(terms, field), Reflect.get(old, field)));
    const where = { assignmentId: old.id };
    const answeredIds = (await tx.answer.groupBy({ by: 'questionId', where })).map(({ questionId }) => questionId);
    const isPlayed = (await tx.attempt.findFirst({ where })) !== null;
    const { reopens } = checkContestChange(old, terms, { isPlayed, isAnswered: answeredIds.length > 0 });

    const [subject, hasNewRules] = [setupOf(terms), differs('game', 'preset', 'rules')];
    const removedIds = changes.removeQuestions ?? [];
    const questions = { subject, before: questionsOf(old), after: terms.questions, answeredIds, removedIds };
    checkAnswersSurvive(questions, hasNewRules);
    const stage = findStage({ ...terms, final: old.final && !reopens }, old.class.archived);
    if (stage === 'closed' && addsMarkedQuestion(questions))
      throw new Problem('assignment-closed', say('assignment.closed-to-questions'));
    if (stage === 'closed' && terms.games > old.games && (isPlayed || answeredIds.length))
      throw new Problem('assignment-closed', say('assignment.closed-to-games'));
    if (hasNewRules || listCorrectedQuestions(questions).some(({ position }) => position))
      await this.solverQuota.admit(caller.id, subject);

    const data = {
      ...terms,
      ...(reopens && reopenedContest()),
      markedQuestions: countMarkedQuestions(terms),
      hasHiddenTheory: old.hasHiddenTheory || !terms.showTheory,
      version: old.version + Number(differs(...Object.keys(terms))),
      revision: old.revision + Number(hasNewRules || reopens || differs('sameDice', 'hardClose')),
    };
    await tx.assignment.update({ where: { id: old.id }, data }).catch(refuseIfPlayed);
    await updateAnswers(tx, old.id, questions);
  }
}
