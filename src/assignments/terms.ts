import { setupAsked, type GameSetup } from '../catalogue/catalogue.js';
import { say } from '../domain/sentence.js';
import type { Assignment } from '../generated/prisma/client.js';
import { invalidField } from '../platform/problem.js';
import type { NewAssignmentDto, Stage } from './assignments.dto.js';
import type { OwnAssignment } from './roles.js';

/** All that a teacher chooses about an assignment, as it is stored. */
export type Terms = Omit<Assignment, 'id' | 'classId' | 'revision' | 'version' | 'createdAt' | 'rules'> & {
  rules: object;
};

export function termsAsked(asked: NewAssignmentDto): Terms {
  const { title, attempts = null, advice = false, showTheory = true, ranked = true } = asked;
  const [opensAt = null, closesAt = null] = [asked.opensAt, asked.closesAt].map((time) =>
    time ? new Date(time) : null,
  );
  const { game, preset, rules } = setupAsked(asked);
  checkTimes(opensAt, closesAt);
  return { title, game: game.id, preset, rules, attempts, opensAt, closesAt, advice, showTheory, ranked };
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
});

export const setupOf = ({ game, preset, rules }: Terms | Assignment): GameSetup =>
  setupAsked({ game, preset, rules: rules as object });

/** The limits that hold for the caller, whose allowance comes before the class's. */
export function ownTerms(assignment: OwnAssignment): Pick<Assignment, 'attempts' | 'closesAt'> & { stage: Stage } {
  const { opensAt, allowances } = assignment;
  const closesAt = allowances[0]?.closesAt ?? assignment.closesAt;
  const now = new Date();
  const closed = assignment.class.archived || (closesAt && now >= closesAt);
  const stage = closed ? 'closed' : opensAt && now < opensAt ? 'upcoming' : 'open';
  return { attempts: allowances[0]?.attempts ?? assignment.attempts, closesAt, stage };
}
