import { NO_WORK, partsOf, type Work } from '../domain/lessons/marking.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { inCurrency, type Reader } from '../platform/reader.js';
import type { AssignmentDto } from './assignments.dto.js';
import { gamesForAMean } from './contests/contest-terms.js';
import { lessonOf, questionsOf, questionView } from './lessons/questions.js';
import { markFor, readWork } from './lessons/work.store.js';
import type { OwnAssignment } from './own-assignments.store.js';
import { seesTheory } from './roles.js';
import { ownTerms } from './terms.js';
import { asReadBy, listReadyTexts } from './units/ready-texts.js';

export async function assignmentViews(
  db: Database,
  caller: PlayerOrSite,
  all: OwnAssignment[],
  reader: Reader,
): Promise<AssignmentDto[]> {
  const ids = all.flatMap(({ id, role }) => (role === 'pupil' ? id : []));
  const workOf = ids.length ? await readWork(db, ids, [caller.id]) : () => NO_WORK;
  return all
    .map((assignment) => asReadBy(assignment, inCurrency(reader, assignment.class.currency)))
    .map((assignment) => assignmentView(assignment, workOf(assignment.id, caller.id)));
}

function assignmentView(assignment: OwnAssignment, work: Work): AssignmentDto {
  const { id, classId, title, game, preset, opensAt, advice, showTheory, ranked, version, allowance } = assignment;
  const { attempts, closesAt, stage } = ownTerms(assignment);
  const lesson = lessonOf(assignment);
  const mark = seesTheory(assignment) ? markFor(lesson, work, allowance) : null;
  return {
    id,
    classId,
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
    questions: questionsOf(assignment).map((question) => questionView(lesson, question, assignment.role === 'teacher')),
    readyTexts: assignment.role === 'teacher' ? listReadyTexts(assignment) : [],
    marking: lesson.weights,
    metric: assignment.metric,
    gamesForAMean: gamesForAMean(assignment),
    sameDice: assignment.sameDice,
    hardClose: assignment.hardClose,
    final: assignment.final,
    seeds: assignment.final ? assignment.seeds : null,
    version,
    gamesPlayed: work.playedOut,
    answered: work.answered,
    mark,
    markParts: mark === null ? null : partsOf(lesson, work),
    excused: allowance.excused,
    attemptsLeft: attempts && Math.max(0, attempts - assignment.attemptNumbers.length),
    activeSessionId: assignment.activeSessionId,
    createdAt: assignment.createdAt,
  };
}
