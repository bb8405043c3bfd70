import type { Member, Prisma } from '../generated/prisma/client.js';

// A pupil belongs to the class that made their account, and to any that a teacher enrolled them in from there.
// Joining by a code is not belonging, or any player could make a class and gain powers over those who tried its code.

export const belongsToClass = ({
  classId,
  enrolled,
  player,
}: Pick<Member, 'classId' | 'enrolled'> & { player: { madeByClassId: string | null } }): boolean =>
  enrolled || player.madeByClassId === classId;

/** The memberships by which one pupil belongs. */
export const whereBelonging = (playerId: string): Prisma.MemberWhereInput & Prisma.RemovedMemberWhereInput => ({
  playerId,
  OR: [{ enrolled: true }, { class: { made: { some: { id: playerId } } } }],
});
