import { NO_PROGRESS, computeMarkParts, type PupilProgress } from '../domain/lessons/marking.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { applyCurrency, type Reader } from '../platform/reader.js';
import type { AssignmentDto } from './assignments.dto.js';
import { getGamesForAMean } from './contests/contest-terms.js';
import { toLesson, getQuestions, toQuestionDto } from './lessons/questions.js';
import { computeMarkUnlessExcused, readProgress } from './lessons/progress.store.js';
import type { OwnAssignment } from './own-assignments.store.js';
import { toPaceDto } from './pace/pace.js';
import { seesTheory } from './roles.js';
import { applyAllowance } from './availability.js';
import { translateAssignment, listReadyTexts } from './units/ready-texts.js';

export async function toAssignmentDtos(
  db: Database,
  caller: PlayerOrSite,
  all: OwnAssignment[],
  reader: Reader,
): Promise<AssignmentDto[]> {
  const ids = all.flatMap(({ id, role }) => (role === 'pupil' ? id : []));
  const findProgress = ids.length ? await readProgress(db, ids, [caller.id]) : () => NO_PROGRESS;
  return all
    .map((assignment) => translateAssignment(assignment, applyCurrency(reader, assignment.class.currency)))
    .map((assignment) => toAssignmentDto(assignment, findProgress(assignment.id, caller.id)));
}

function toAssignmentDto(assignment: OwnAssignment, progress: PupilProgress): AssignmentDto {
  const { id, classId, title, game, preset, opensAt, advice, showTheory, ranked, version, allowance } = assignment;
  const { attempts, closesAt, stage } = applyAllowance(assignment);
  const lesson = toLesson(assignment);
  const mark = seesTheory(assignment) ? computeMarkUnlessExcused(lesson, progress, allowance) : null;
  return {
    id,
    classId,
    externalId: assignment.role === 'teacher' ? assignment.externalId : null,
    title,
    game,
    preset,
    rules: assignment.rules as object,
    currency: assignment.class.currency,
    attempts,
    opensAt,
    closesAt,
    stage,
    advice,
    showTheory,
    ranked,
    instructions: assignment.instructions,
    games: lesson.games,
    questions: getQuestions(assignment).map((question) =>
      toQuestionDto(lesson, question, assignment.role === 'teacher'),
    ),
    readyTexts: assignment.role === 'teacher' ? listReadyTexts(assignment) : [],
    marking: lesson.weights,
    metric: assignment.metric,
    gamesForAMean: getGamesForAMean(assignment),
    sameDice: assignment.sameDice,
    hardClose: assignment.hardClose,
    realDice: assignment.realDice,
    final: assignment.final,
    seeds: assignment.final ? assignment.seeds : null,
    version,
    pace: toPaceDto(assignment),
    classGameId: assignment.classGameId,
    gamesPlayed: progress.playedOut,
    answered: progress.answered,
    awaitingMarking: progress.awaitingMarking,
    mark,
    markParts: mark === null ? null : computeMarkParts(lesson, progress),
    excused: allowance.excused,
    attemptsLeft: attempts && Math.max(0, attempts - assignment.attemptNumbers.length),
    activeSessionId: assignment.activeSessionId,
    createdAt: assignment.createdAt,
  };
}
