// A pupil's card may not open every class that they are in. `classes/cards.ts` decides which, and these filters apply it.
import type { Prisma } from '../../generated/prisma/client.js';

/** A limit lets a card open a class only while one teacher teaches it. `teacherPlace` becomes null when they leave. */
export const CLOSED_TO_CARD = { teacherPlace: null } satisfies Prisma.CardLimitWhereInput;

export const whereClosedToCard = (playerId: string): Prisma.ClassWhereInput => ({
  cardLimits: { some: { playerId, ...CLOSED_TO_CARD } },
});

/** Leaves out the player's attempts in classes that their card does not open. */
export const whereOpenToCard = (playerId: string): Prisma.SessionWhereInput => ({
  attempts: { none: { playerId, assignment: { class: whereClosedToCard(playerId) } } },
});
