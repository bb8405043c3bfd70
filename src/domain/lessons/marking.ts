import { sum } from '../numbers.js';
import type { Subject } from './questions.js';

export const MARK_PARTS = ['play', 'choices', 'questions'] as const;
type MarkPart = (typeof MARK_PARTS)[number];
export type Weights = Record<MarkPart, number>;

/** What an assignment's mark is made of. */
export interface MarkScheme extends Subject {
  games: number;
  /** How many of its questions count in the mark. */
  markedQuestions: number;
  weights: Weights;
  /** A pupil could report rolls that leave only easy choices, so with real dice their choices earn no mark. */
  realDice: boolean;
}

/** What one pupil has done. No score is among it, so no luck can enter a mark. */
export interface PupilProgress {
  /** Games that are begun and not over. */
  playing: number;
  finished: number;
  /** Those of the finished games that were not given up. */
  playedOut: number;
  cost: number;
  worstCost: number;
  answered: number;
  right: number;
  /** Written answers that the teacher has yet to judge. */
  awaitingMarking: number;
}

export const NO_PROGRESS: PupilProgress = {
  playing: 0,
  finished: 0,
  playedOut: 0,
  cost: 0,
  worstCost: 0,
  answered: 0,
  right: 0,
  awaitingMarking: 0,
};

interface WeighedPart {
  part: MarkPart;
  weight: number;
  /** From 0 to 1. */
  worth: number;
}

/** Whether these rules leave choices that the coach can judge. */
export const judgesChoices = ({ game, rules }: Subject): boolean => !!game.coach.followChoices?.(rules, null, 0, []);

/** The parts that apply. */
export function computeMarkParts(scheme: MarkScheme, progress: PupilProgress): WeighedPart[] {
  const play = scheme.games ? Math.min(1, progress.playedOut / scheme.games) : null;
  const kept = progress.worstCost ? Math.max(0, 1 - progress.cost / progress.worstCost) : 1;
  const worths = {
    play,
    choices: play !== null && !scheme.realDice && judgesChoices(scheme) ? play * kept : null,
    questions: scheme.markedQuestions ? progress.right / scheme.markedQuestions : null,
  };
  return MARK_PARTS.flatMap((part) => {
    const worth = worths[part];
    return worth === null ? [] : { part, weight: scheme.weights[part], worth };
  });
}

/** From 0 to 100. Null until something is done, and where nothing carries any weight. */
export function computeMark(scheme: MarkScheme, progress: PupilProgress): number | null {
  const parts = computeMarkParts(scheme, progress);
  const weights = sum(parts.map(({ weight }) => weight));
  if (!weights || !(progress.finished || progress.answered)) return null;
  const percent = (100 * sum(parts.map(({ weight, worth }) => weight * worth))) / weights;
  // A half that arithmetic left a hair short still rounds up.
  return Math.round(percent + 1e-9);
}

export const PUPIL_STATUSES = ['not-started', 'in-progress', 'awaiting-marking', 'finished'] as const;
export type PupilStatus = (typeof PUPIL_STATUSES)[number];

/** How much an assignment asks of each pupil. */
export interface Workload {
  games: number;
  questionCount: number;
}

export const getWorkload = ({ games, questions }: { games: number; questions: unknown[] }): Workload => ({
  games,
  questionCount: questions.length,
});

export const isComplete = ({ games, questionCount }: Workload, { playedOut, answered }: PupilProgress): boolean =>
  playedOut >= games && answered >= questionCount;

export function getPupilStatus(workload: Workload, progress: PupilProgress): PupilStatus {
  const { playing, finished, answered } = progress;
  if (!playing && !finished && !answered) return 'not-started';
  if (playing || !isComplete(workload, progress)) return 'in-progress';
  // A site may take the mark of finished work as final.
  return progress.awaitingMarking ? 'awaiting-marking' : 'finished';
}
