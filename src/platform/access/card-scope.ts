// A pupil's card may not open every class that they are in. `classes/cards.ts` decides which, and these filters apply it.
import type { Prisma } from '../../generated/prisma/client.js';

/** Memberships that the pupil's present card does not open. */
export const CLOSED_TO_CARD = { cardFromElsewhere: true, cardTeacherPlace: null } satisfies Prisma.MemberWhereInput;

export const cardOpens = (member: { cardFromElsewhere: boolean; cardTeacherPlace: string | null }): boolean =>
  !member.cardFromElsewhere || member.cardTeacherPlace !== null;

export const classesClosedTo = (playerId: string): Prisma.ClassWhereInput => ({
  members: { some: { playerId, ...CLOSED_TO_CARD } },
});

/** Leaves out the player's attempts in classes that their card does not open. */
export const sessionsOpenTo = (playerId: string): Prisma.SessionWhereInput => ({
  attempts: { none: { playerId, assignment: { class: classesClosedTo(playerId) } } },
});
