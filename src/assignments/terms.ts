import { setupAsked, type GameSetup } from '../catalogue/catalogue.js';
import type { Metric } from '../domain/game.js';
import type { Weights } from '../domain/lessons/marking.js';
import { say } from '../domain/sentence.js';
import type { Assignment } from '../generated/prisma/client.js';
import { checkMetric } from '../leaderboards/leaderboards.service.js';
import { notationOf } from '../platform/notation.js';
import { invalidField, Problem } from '../platform/problem.js';
import type { Reader } from '../platform/reader.js';
import type { NewAssignmentDto, Stage } from './assignments.dto.js';
import { checkContest } from './contests/contest-terms.js';
import { questionsAsked, questionsOf, type SetQuestion } from './lessons/questions.js';
import type { OwnAssignment } from './roles.js';

/** All that a teacher chooses about an assignment, as it is stored. */
export type Terms = Omit<
  Assignment,
  | 'id'
  | 'classId'
  | 'revision'
  | 'version'
  | 'createdAt'
  | 'final'
  | 'diceSecret'
  | 'seeds'
  | 'readyWords'
  | 'rules'
  | 'questions'
  | 'marking'
> & {
  rules: object;
  questions: SetQuestion[] & object[];
  marking: Weights;
};

/** `before` has the questions that may keep their ids. */
export function termsAsked(asked: NewAssignmentDto, reader: Reader, before: SetQuestion[] = []): Terms {
  const { title, attempts = null, games = null, advice = false, showTheory = true, ranked = true } = asked;
  const [opensAt = null, closesAt = null] = [asked.opensAt, asked.closesAt].map((time) =>
    time ? new Date(time) : null,
  );
  const { play = 1, choices = 1, questions = 1 } = asked.marking ?? {};
  const { metric = 'best', sameDice = false, hardClose = false } = asked;
  const setup = setupAsked(asked);
  checkMetric(setup.game, metric);
  checkContest(setup.game, { metric, sameDice, hardClose, attempts, closesAt, games });
  checkTimes(opensAt, closesAt);
  checkAttempts(games, attempts, 'games');
  return {
    title,
    game: setup.game.id,
    preset: setup.preset,
    rules: setup.rules,
    attempts,
    opensAt,
    closesAt,
    advice,
    showTheory,
    ranked,
    instructions: asked.instructions ?? null,
    games,
    questions: questionsAsked(setup, asked.questions ?? [], notationOf(reader), before),
    marking: { play, choices, questions },
    metric,
    sameDice,
    hardClose,
  };
}

export function checkAttempts(games: number | null, attempts: number | null, field: string): void {
  if (games && attempts && games > attempts)
    throw invalidField(field, say('assignment.games-over-attempts', { games }));
}

export function checkTimes(opensAt: Date | null, closesAt: Date | null): void {
  if (opensAt && closesAt && closesAt <= opensAt) throw invalidField('closesAt', say('assignment.closes-first'));
}

/** The body that would set an assignment afresh. */
export const asAsked = (assignment: Assignment): NewAssignmentDto => ({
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
  games: assignment.games ?? undefined,
  questions: questionsOf(assignment),
  marking: assignment.marking as Weights,
  metric: assignment.metric as Metric,
  sameDice: assignment.sameDice,
  hardClose: assignment.hardClose,
});

export const setupOf = ({ game, preset, rules }: Terms | Assignment): GameSetup =>
  setupAsked({ game, preset, rules: rules as object });

/** The limits that hold for the caller, whose allowance comes before the class's. */
export function ownTerms(assignment: OwnAssignment): Pick<Assignment, 'attempts' | 'closesAt'> & { stage: Stage } {
  const { opensAt, allowance } = assignment;
  const closesAt = (assignment.hardClose ? null : allowance.closesAt) ?? assignment.closesAt;
  const now = new Date();
  const closed = assignment.class.archived || assignment.final || (closesAt && now >= closesAt);
  const stage = closed ? 'closed' : opensAt && now < opensAt ? 'upcoming' : 'open';
  return { attempts: allowance.attempts ?? assignment.attempts, closesAt, stage };
}

export function checkOpen(assignment: OwnAssignment): void {
  const { stage, closesAt } = ownTerms(assignment);
  if (stage === 'open') return;
  if (assignment.class.archived) throw new Problem('assignment-closed', say('assignment.archived'));
  const time = (stage === 'upcoming' ? assignment.opensAt : closesAt)!.toISOString();
  throw new Problem('assignment-closed', say(`assignment.${stage}`, { time }));
}
