import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { parseSetup, refuseRetiredPreset } from '../catalogue/catalogue.js';
import { findCustomPresets } from '../catalogue/custom-presets/find-presets.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { judgesChoices } from '../domain/lessons/marking.js';
import { say } from '../domain/sentence.js';
import type { Assignment, CustomPreset } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database, type Transaction } from '../platform/database/database.js';
import {
  DEADLOCK,
  FOREIGN_KEY_VIOLATION,
  RESTRICT_VIOLATION,
  retryOnSqlState,
  readSqlState,
} from '../platform/database/errors.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { validateDto } from '../platform/http/validation.js';
import { matchesVersion } from '../platform/http/versions.js';
import { Problem } from '../platform/problem.js';
import type { Reader } from '../platform/reader.js';
import { toAssignmentDtos } from './assignment-view.js';
import { NewAssignmentDto, type AssignmentChangeDto, type AssignmentDto } from './assignments.dto.js';
import { findStage } from './availability.js';
import { checkContestChange, resetContest } from './contests/contest-terms.js';
import { refuseIfExternalIdTaken } from './external-ids.js';
import { MarkWriter } from './lessons/mark-writer.js';
import {
  addsMarkedQuestion,
  checkAnswersSurvive,
  listCorrectedQuestions,
  updateAnswers,
} from './lessons/question-changes.js';
import { getQuestions } from './lessons/questions.js';
import type { OwnAssignment } from './own-assignments.store.js';
import { requireAssignmentAccess, requireAssignmentTeacher } from './roles.js';
import { toNewAssignmentDto, countMarkedQuestions, getAssignmentSetup, parseSettings } from './settings.js';
import { listReadyTexts } from './units/ready-texts.js';

const omitUndefined = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/**
 * The request body that would create this assignment with these changes. A new game or preset discards the old rules.
 */
function mergeChanges(
  old: Assignment,
  { removeQuestions = [], ...changes }: AssignmentChangeDto,
  customPresets: CustomPreset[],
): NewAssignmentDto {
  const sameGame = (changes.game ?? old.game) === old.game;
  const preset = changes.preset ?? (sameGame ? old.preset : undefined);
  const rules = changes.rules ?? (sameGame && preset === old.preset ? old.rules : undefined);
  const marking = { ...(old.marking as object), ...omitUndefined(changes.marking ?? {}) };
  const questions = changes.questions ?? getQuestions(old).filter(({ id }) => !removeQuestions.includes(id));
  const present = { ...toNewAssignmentDto(old), externalId: old.externalId };
  const body = { ...present, ...omitUndefined(changes), preset, rules, marking, questions };
  const readyTexts = [...listReadyTexts(old), ...(changes.readyTexts ?? [])];
  const merged = { ...validateDto(NewAssignmentDto, body), readyTexts };
  const addsGames = old.games === 0 && merged.games !== 0;
  if (!sameGame || preset !== old.preset || addsGames) refuseRetiredPreset(merged, customPresets);
  // A leaderboard of choices would rank nothing under rules that no longer leave any.
  const losesChoices =
    old.metric === 'decisions' &&
    judgesChoices(getAssignmentSetup(old)) &&
    !judgesChoices(parseSetup(merged, customPresets));
  return sameGame && !losesChoices ? merged : { ...merged, metric: changes.metric };
}

/**
 * The rules cannot change once there is an attempt. Attempts have a foreign key to the revision, so this holds even for
 * one that is starting now.
 */
function refuseIfPlayed(error: unknown): never {
  const state = readSqlState(error);
  if (state !== RESTRICT_VIOLATION && state !== FOREIGN_KEY_VIOLATION) throw error;
  throw new Problem('assignment-played', say('assignment.played'));
}

/** Changes an assignment that may already have been played, answered or closed. */
@Injectable()
export class AssignmentChangesService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
    private readonly markWriter: MarkWriter,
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
    await requireAssignmentTeacher(this.db, caller, id);
    const changed = await retryOnSqlState([DEADLOCK], () =>
      this.markWriter.writeAndQueueGrades({ assignmentId: id }, async (tx) => {
        await lockRows(tx, 'assignments', [id], 'change');
        const old = await requireAssignmentAccess(this.db, caller, id, tx);
        if (ifMatch !== undefined && !matchesVersion(ifMatch, old))
          throw new Problem('stale-version', say('assignment.stale', { version: old.version }));
        await this.apply(tx, caller, old, changes, reader);
        return requireAssignmentAccess(this.db, caller, id, tx);
      }),
    );
    return (await toAssignmentDtos(this.db, caller, [changed], reader))[0]!;
  }

  private async apply(
    tx: Transaction,
    caller: PlayerOrSite,
    old: OwnAssignment,
    changes: AssignmentChangeDto,
    reader: Reader,
  ): Promise<void> {
    const customPresets = await findCustomPresets(tx, caller.siteId, [changes.preset ?? old.preset]);
    const settings = parseSettings(mergeChanges(old, changes, customPresets), reader, customPresets, getQuestions(old));
    const differs = (...fields: string[]): boolean =>
      fields.some((field) => !isDeepStrictEqual(Reflect.get(settings, field), Reflect.get(old, field)));
    const where = { assignmentId: old.id };
    const answeredIds = (await tx.answer.groupBy({ by: 'questionId', where })).map(({ questionId }) => questionId);
    const isPlayed = (await tx.attempt.findFirst({ where })) !== null;
    if (isPlayed && differs('realDice')) throw new Problem('assignment-played', say('real-dice.played'));
    const { reopens } = checkContestChange(old, settings, { isPlayed, isAnswered: answeredIds.length > 0 });

    const [subject, hasNewRules] = [getAssignmentSetup(settings), differs('game', 'preset', 'rules')];
    const removedIds = changes.removeQuestions ?? [];
    const questions = { subject, before: getQuestions(old), after: settings.questions, answeredIds, removedIds };
    checkAnswersSurvive(questions, hasNewRules);
    const stage = findStage({ ...settings, final: old.final && !reopens }, old.class.archived);
    if (stage === 'closed' && addsMarkedQuestion(questions))
      throw new Problem('assignment-closed', say('assignment.closed-to-questions'));
    if (stage === 'closed' && settings.games > old.games && (isPlayed || answeredIds.length))
      throw new Problem('assignment-closed', say('assignment.closed-to-games'));
    if (hasNewRules || listCorrectedQuestions(questions).some(({ position }) => position))
      await this.solverQuota.admit(caller.id, subject);

    const data = {
      ...settings,
      ...(reopens && resetContest()),
      markedQuestions: countMarkedQuestions(settings),
      revealed: old.revealed.filter((questionId) => settings.questions.some(({ id }) => id === questionId)),
      hasHiddenTheory: old.hasHiddenTheory || !settings.showTheory,
      version: old.version + Number(differs(...Object.keys(settings))),
      revision: old.revision + Number(hasNewRules || reopens || differs('sameDice', 'hardClose', 'realDice')),
    };
    await tx.assignment
      .update({ where: { id: old.id }, data })
      .catch(refuseIfPlayed)
      .catch(refuseIfExternalIdTaken);
    await updateAnswers(tx, old.id, questions);
  }
}
