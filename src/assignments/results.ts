import { requireGame } from '../catalogue/catalogue.js';
import { readRegister, toRegisterRowDto, type RegisterEntry } from '../classes/register.js';
import { computeMarkParts, getPupilStatus, getWorkload } from '../domain/lessons/marking.js';
import { findPupilStep, isOutOfAttempts } from '../domain/lessons/pupil-step.js';
import { countAnswers, countsAsRight } from '../domain/lessons/verdicts.js';
import { lowIsGood } from '../domain/metrics.js';
import type { Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { toLesson } from './lessons/questions.js';
import { computeMarkUnlessExcused, readProgress } from './lessons/progress.store.js';
import type { MemberResultDto } from './results.dto.js';
import { readAnswerMarks, readAttemptFigures } from './results.store.js';
import { findAttemptLimit } from './availability.js';

const findLatest = (times: (Date | undefined)[]): Date | null =>
  times.reduce<Date | null>((latest, time) => (time && (!latest || time > latest) ? time : latest), null);

export const readAllResults = async (
  db: Database,
  caller: PlayerOrSite,
  assignment: Assignment,
): Promise<MemberResultDto[]> => readResults(db, caller, assignment, await readRegister(db, assignment.classId));

/** One row for each of these members. */
export async function readResults(
  db: Database,
  caller: PlayerOrSite,
  assignment: Assignment,
  register: RegisterEntry[],
): Promise<MemberResultDto[]> {
  const { id } = assignment;
  const playerIds = register.map(({ playerId }) => playerId);
  const figures = new Map((await readAttemptFigures(db, id, playerIds)).map((row) => [row.playerId, row]));
  const allowed = await db.allowance.findMany({ where: { assignmentId: id }, omit: { assignmentId: true } });
  const allowances = new Map(allowed.map(({ playerId, ...allowance }) => [playerId, allowance]));
  const findProgress = await readProgress(db, [id], playerIds);
  const lesson = toLesson(assignment);
  const answerMarks = lesson.questions.length ? await readAnswerMarks(db, id, playerIds) : undefined;
  const best = lowIsGood(requireGame(assignment.game), 'best') ? 'lowest' : 'highest';
  return register.map((entry) => {
    const played = figures.get(entry.playerId);
    const answers = answerMarks?.get(entry.playerId) ?? [];
    // An answer may arrive between the two reads, and a row must not contradict its own list of them.
    const progress = { ...findProgress(id, entry.playerId), ...countAnswers(answers) };
    const allowance = allowances.get(entry.playerId);
    const mark = computeMarkUnlessExcused(lesson, progress, allowance);
    const unanswered = lesson.questions.filter(
      (question) => !answers.some(({ questionId }) => questionId === question.id),
    );
    return {
      ...toRegisterRowDto(caller, entry),
      status: getPupilStatus(getWorkload(lesson), progress),
      step: findPupilStep(lesson.games, unanswered, progress),
      lastActiveAt: findLatest([played?.lastPlayedAt, ...answers.map(({ answeredAt }) => answeredAt)]),
      outOfAttempts: isOutOfAttempts(lesson.games, findAttemptLimit(assignment, allowance), progress),
      attempts: played?.attempts ?? 0,
      best: played?.[best] ?? null,
      average: played?.average ?? null,
      latest: played?.latest ?? null,
      accuracy: played?.accuracy ?? null,
      sessionIds: played?.sessionIds ?? [],
      gamesPlayed: progress.playedOut,
      answered: progress.answered,
      answers: answers.map((answer) => ({ questionId: answer.questionId, correct: countsAsRight(answer) })),
      mark,
      markParts: mark === null ? null : computeMarkParts(lesson, progress),
      excused: allowance?.excused ?? false,
      allowance: allowance ?? null,
    };
  });
}
