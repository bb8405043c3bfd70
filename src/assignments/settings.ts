import { parseSetup, requireGame, type GameSetup } from '../catalogue/catalogue.js';
import type { Metric } from '../domain/game.js';
import { judgesChoices, type Weights } from '../domain/lessons/marking.js';
import { isMarked } from '../domain/lessons/questions.js';
import { say } from '../domain/sentence.js';
import type { Assignment, CustomPreset } from '../generated/prisma/client.js';
import { checkMetric } from '../leaderboards/leaderboards.service.js';
import { buildNotation } from '../platform/notation.js';
import { invalidField } from '../platform/problem.js';
import type { Reader } from '../platform/reader.js';
import { checkGameAllowsRealDice } from '../sessions/seating/real-dice.js';
import type { NewAssignmentDto } from './assignments.dto.js';
import { checkContest } from './contests/contest-terms.js';
import { parseQuestions, getQuestions, type StoredQuestion } from './lessons/questions.js';
import type { StoredPace } from './pace/pace.js';
import { findReadyWords, listReadyTexts, type ReadyWords } from './units/ready-texts.js';

/** All that a teacher chooses about an assignment, as it is stored. */
export type AssignmentSettings = Omit<
  Assignment,
  | keyof StoredPace
  | 'classId'
  | 'revision'
  | 'version'
  | 'createdAt'
  | 'final'
  | 'finalGamesForAMean'
  | 'hasHiddenTheory'
  | 'markedQuestions'
  | 'diceSecret'
  | 'seeds'
  | 'readyWords'
  | 'rules'
  | 'questions'
  | 'marking'
> & {
  rules: object;
  questions: StoredQuestion[] & object[];
  readyWords: ReadyWords;
  marking: Weights;
};

/** Validates a request's settings, and fills in the defaults. A question that is in `before` keeps its id. */
export function parseSettings(
  asked: NewAssignmentDto,
  reader: Reader,
  customPresets: CustomPreset[],
  before: StoredQuestion[] = [],
): AssignmentSettings {
  const { title, attempts = null, games = 1, advice = false, showTheory = true, ranked = false } = asked;
  const [opensAt = null, closesAt = null] = [asked.opensAt, asked.closesAt].map((time) =>
    time ? new Date(time) : null,
  );
  const { play = 1, choices = 1, questions = 1 } = asked.marking ?? {};
  const setup = parseSetup(asked, customPresets);
  // Over a few games, scores mostly rank luck.
  const { metric = judgesChoices(setup) ? 'decisions' : 'best', sameDice = false, hardClose = false } = asked;
  const { realDice = false } = asked;
  checkMetric(setup.game, metric);
  if (realDice) checkGameAllowsRealDice(setup.game);
  checkContest(setup.game, { metric, sameDice, hardClose, realDice, attempts, closesAt, games });
  checkTimes(opensAt, closesAt);
  checkAttempts(games, attempts, 'games');
  const texts = {
    title,
    instructions: asked.instructions ?? null,
    questions: parseQuestions(setup, asked.questions ?? [], buildNotation(reader), before),
  };
  return {
    ...texts,
    externalId: asked.externalId ?? null,
    readyWords: findReadyWords(texts, asked.readyTexts),
    game: setup.game.id,
    preset: setup.preset,
    rules: setup.rules,
    attempts,
    opensAt,
    closesAt,
    advice,
    showTheory,
    ranked,
    games,
    marking: { play, choices, questions },
    metric,
    sameDice,
    hardClose,
    realDice,
  };
}

export function countMarkedQuestions(settings: AssignmentSettings): number {
  const setup = getAssignmentSetup(settings);
  return settings.questions.filter((question) => isMarked(setup, question)).length;
}

export function checkAttempts(games: number, attempts: number | null, field: string): void {
  if (attempts && games > attempts) throw invalidField(field, say('assignment.games-over-attempts', { games }));
}

export function checkTimes(opensAt: Date | null, closesAt: Date | null): void {
  if (opensAt && closesAt && closesAt <= opensAt) throw invalidField('closesAt', say('assignment.closes-first'));
}

/**
 * The request body that would create a copy of this assignment. It must name every field, or a change would clear the
 * missing one. Only `externalId` is left out, because it names the original.
 */
export const toNewAssignmentDto = (assignment: Assignment | AssignmentSettings): NewAssignmentDto =>
  ({
    title: assignment.title,
    game: assignment.game,
    preset: assignment.preset,
    rules: assignment.rules as object,
    attempts: assignment.attempts ?? undefined,
    opensAt: assignment.opensAt?.toISOString(),
    closesAt: assignment.closesAt?.toISOString(),
    advice: assignment.advice,
    showTheory: assignment.showTheory,
    ranked: assignment.ranked,
    instructions: assignment.instructions ?? undefined,
    games: assignment.games,
    questions: getQuestions(assignment),
    readyTexts: Object.keys(assignment.readyWords!).length ? listReadyTexts(assignment) : undefined,
    marking: assignment.marking as Weights,
    metric: assignment.metric as Metric,
    sameDice: assignment.sameDice,
    hardClose: assignment.hardClose,
    realDice: assignment.realDice,
  }) satisfies Record<Exclude<keyof NewAssignmentDto, 'externalId'>, unknown>;

export const getAssignmentSetup = (assignment: AssignmentSettings | Assignment): Pick<GameSetup, 'game' | 'rules'> => ({
  game: requireGame(assignment.game),
  rules: assignment.rules as object,
});
