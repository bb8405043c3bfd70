import { setupAsked, type GameSetup } from '../catalogue/catalogue.js';
import { assignmentSeen } from '../classes/roles.js';
import type { Assignment } from '../generated/prisma/client.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import { keepWithin, Problem } from '../platform/problem.js';
import type { Plan } from './first-commit.js';

export const MOST_ATTEMPTS = 1000;

export const STAGES = ['upcoming', 'open', 'closed'] as const;

export function stageOf({ opensAt, closesAt }: Assignment, now = new Date()): (typeof STAGES)[number] {
  if (opensAt && now < opensAt) return 'upcoming';
  return closesAt && now >= closesAt ? 'closed' : 'open';
}

export const setupOf = ({ game, preset, rules }: Assignment): GameSetup =>
  setupAsked({ game, preset, rules: rules as object });

/** The game that an assignment sets, with the attempt that it will cost. The commit fails if another takes that first. */
export async function planAttempt(db: Database, caller: PlayerCaller, assignmentId: string): Promise<Plan> {
  const assignment = await assignmentSeen(db, caller, assignmentId);
  const { revision, attempts, opensAt, closesAt } = assignment;
  if (!assignment.class.members.length)
    throw new Problem('forbidden', 'Only members of the class play its assignments');
  const stage = stageOf(assignment);
  if (stage !== 'open') {
    const when = stage === 'upcoming' ? `opens at ${opensAt!.toISOString()}` : `closed at ${closesAt!.toISOString()}`;
    throw new Problem('assignment-closed', `This assignment ${when}`);
  }

  const own = { assignmentId, playerId: caller.id };
  const taken = (await db.attempt.findMany({ where: own, select: { number: true } })).map(({ number }) => number);
  if (attempts && taken.length >= attempts) {
    const all = attempts === 1 ? 'your only attempt' : `all ${attempts} of your attempts`;
    throw new Problem('no-attempts-left', `You have used ${all} at this assignment`);
  }
  keepWithin(MOST_ATTEMPTS, taken.length + 1, 'You may play one assignment at most # times');
  let number = 1;
  while (taken.includes(number)) number++;
  return {
    setup: setupOf(assignment),
    practice: assignment.advice,
    attempt: { ...own, revision, number: attempts && number },
  };
}
