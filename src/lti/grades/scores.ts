import { toLesson } from '../../assignments/lessons/questions.js';
import { computeMarkUnlessExcused, readProgress } from '../../assignments/lessons/progress.store.js';
import { findDeadline } from '../../assignments/availability.js';
import { getWorkload, isComplete } from '../../domain/lessons/marking.js';
import type { Assignment, LtiGrade } from '../../generated/prisma/client.js';
import type { Database } from '../../platform/database/database.js';

/** What a platform should hold for a pupil. With no mark, that is nothing. */
export interface Score {
  mark: number | null;
  progress: 'Initialized' | 'InProgress' | 'Submitted' | 'Completed';
  /** A written answer waits for the teacher. There is no mark meanwhile, since a platform may take any as final. */
  awaitsMarking: boolean;
  /** The deadline for this pupil, given any allowance. */
  deadline: Date | null;
}

/** Whether the platform has a mark for this pupil, or may have one. */
const mayHoldMark = (grade?: LtiGrade): boolean => (grade?.sentProgress ?? 'Initialized') !== 'Initialized';

/**
 * Moodle counts any grade as completing an activity, so the mark of unfinished work waits for the deadline. Once a
 * platform has a mark it is kept up to date, since a stale one would be wrong.
 */
export const waitsForPupil = ({ progress, deadline }: Score, grade?: LtiGrade): boolean =>
  progress === 'InProgress' && !mayHoldMark(grade) && (!deadline || deadline > new Date());

export async function readScores(
  db: Database,
  assignment: Assignment,
  playerIds: string[],
): Promise<(playerId: string) => Score> {
  const { id } = assignment;
  const [lesson, findProgress] = [toLesson(assignment), await readProgress(db, [id], playerIds)];
  const allowances = await db.allowance.findMany({ where: { assignmentId: id, playerId: { in: playerIds } } });
  return (playerId) => {
    const pupilProgress = findProgress(id, playerId);
    const allowance = allowances.find((allowance) => allowance.playerId === playerId);
    const mark = computeMarkUnlessExcused(lesson, pupilProgress, allowance);
    const deadline = findDeadline(assignment, allowance);
    if (mark === null) return { mark, progress: 'Initialized', awaitsMarking: false, deadline };
    const isDone = isComplete(getWorkload(lesson), pupilProgress);
    if (pupilProgress.awaitingMarking)
      return { mark: null, progress: isDone ? 'Submitted' : 'InProgress', awaitsMarking: true, deadline };
    return { mark, progress: isDone ? 'Completed' : 'InProgress', awaitsMarking: false, deadline };
  };
}

/** When a pupil last did something, which may be long before the platform hears of it. */
export async function findLastWorkTime(db: Database, assignmentId: string, playerId: string): Promise<Date | null> {
  const where = { assignmentId, playerId };
  const { finishedAt } = (await db.attempt.aggregate({ where, _max: { finishedAt: true } }))._max;
  const { answeredAt } = (await db.answer.aggregate({ where, _max: { answeredAt: true } }))._max;
  return answeredAt && (!finishedAt || answeredAt > finishedAt) ? answeredAt : finishedAt;
}

/**
 * Canvas makes a submission of each score unless it is told not to, and an assignment may allow only one. It refuses
 * another with 422, as it would the retry of a first mark whose answer was lost.
 */
const isFirstSubmission = ({ mark }: Score, { sentMark, lastStatus }: LtiGrade): boolean =>
  mark !== null && sentMark === null && lastStatus !== 422;

export const buildScoreBody = (userId: string, score: Score, grade: LtiGrade, submittedAt: Date | null): object => ({
  userId,
  timestamp: grade.stampedAt,
  activityProgress: score.progress,
  'https://canvas.instructure.com/lti/submission': { new_submission: isFirstSubmission(score, grade) },
  ...(score.mark === null
    ? { gradingProgress: score.awaitsMarking ? 'PendingManual' : 'NotReady' }
    : { gradingProgress: 'FullyGraded', scoreGiven: score.mark, scoreMaximum: 100, submission: { submittedAt } }),
});

/** Moodle's line item has a query, which must stay at the end. */
export function buildScoresUrl(lineItemUrl: string): string {
  const url = new URL(lineItemUrl);
  url.pathname = url.pathname.replace(/\/?$/, '/scores');
  return url.href;
}
