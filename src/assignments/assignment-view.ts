import type { Attempt } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import type { AssignmentDto } from './assignments.dto.js';
import { ownParts, type OwnAssignment } from './roles.js';
import { ownTerms } from './terms.js';

export type ShownAssignment = OwnAssignment & { begun: Attempt[] };

export const shownTo = (
  caller: PlayerOrSite,
): ReturnType<typeof ownParts> & { begun: { where: { playerId: string }; orderBy: { sessionId: 'desc' } } } => ({
  ...ownParts(caller),
  begun: { where: { playerId: caller.id }, orderBy: { sessionId: 'desc' } },
});

export function assignmentView(assignment: ShownAssignment): AssignmentDto {
  const { id, classId, title, game, preset, opensAt, advice, showTheory, ranked, version, begun } = assignment;
  const { attempts, closesAt, stage } = ownTerms(assignment);
  return {
    id,
    classId,
    title,
    game,
    preset,
    rules: assignment.rules as object,
    attempts,
    opensAt,
    closesAt,
    stage,
    advice,
    showTheory,
    ranked,
    version,
    excused: assignment.allowances[0]?.excused ?? false,
    attemptsLeft: attempts && Math.max(0, attempts - begun.length),
    activeSessionId: begun.find(({ finishedAt }) => !finishedAt)?.sessionId ?? null,
    createdAt: assignment.createdAt,
  };
}
