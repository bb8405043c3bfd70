import { createHmac } from 'node:crypto';
import type { Game } from '../../domain/game.js';
import { say } from '../../domain/sentence.js';
import type { Assignment } from '../../generated/prisma/client.js';
import { invalidField, Problem } from '../../platform/problem.js';
import type { AssignmentChangeDto } from '../assignments.dto.js';

type Contest = Pick<Assignment, 'sameDice' | 'hardClose' | 'attempts' | 'closesAt' | 'metric' | 'games'>;

export function checkContest(game: Game, { sameDice, hardClose, attempts, closesAt }: Contest): void {
  if (hardClose && !closesAt) throw invalidField('hardClose', say('contest.needs-close'));
  if (sameDice && !game.hasDice) throw invalidField('sameDice', say('contest.no-dice', { game: game.name }));
  if (sameDice && !(attempts && hardClose)) throw invalidField('sameDice', say('contest.needs-limits'));
}

export const hasClosedHard = ({ hardClose, closesAt }: Pick<Contest, 'hardClose' | 'closesAt'>): boolean =>
  hardClose && closesAt! <= new Date();

/** A contest's standings must mean the same for good. */
export function checkStaysClosed(old: Assignment, changes: AssignmentChangeDto): void {
  const before = { ...old, closesAt: old.closesAt?.toISOString() };
  const changed = (...fields: (keyof Contest)[]): boolean =>
    fields.some((field) => changes[field] !== undefined && changes[field] !== before[field]);
  if (old.final && changed('metric', 'games', 'sameDice', 'hardClose'))
    throw new Problem('assignment-played', say('contest.final'));
  if ((old.final || hasClosedHard(old)) && changed('closesAt', 'hardClose'))
    throw new Problem('assignment-closed', say('contest.stays-closed'));
}

/** The seed of everyone's nth attempt, counted from 1. One gives away nothing of another. */
export const sharedSeed = ({ diceSecret }: Assignment, number: number): string =>
  createHmac('sha256', diceSecret).update(String(number)).digest('hex');
