import type { PlayerOrSite } from '../platform/access/callers.js';
import type { Transaction } from '../platform/database/database.js';
import { belongs } from './belonging.js';

export const OPEN_TO_CARD = { cardFromElsewhere: false, cardTeacherPlace: null };

/**
 * Decides which classes the new cards of these pupils open. Whoever makes a card can sign in with it, so it must not
 * take them into a class that they have left. A card opens the class in which it was made. Any other class of the pupil's:
 *
 * - is open for as long as the card's maker teaches it, if they teach it now;
 * - is closed if they used to teach it;
 * - is otherwise open if the card comes from the class that made the account, or the pupil joined it by its code;
 * - and is closed in the remaining case, so that a teacher cannot have the card made by a second account.
 */
export async function scopeNewCards(
  tx: Transaction,
  maker: PlayerOrSite,
  classId: string,
  playerIds: string[],
): Promise<void> {
  const playerId = { in: playerIds };
  await tx.member.updateMany({ where: { playerId, cardFromElsewhere: true }, data: OPEN_TO_CARD });
  await tx.removedMember.updateMany({ where: { playerId }, data: { cardFromElsewhere: maker.kind === 'player' } });
  // A site's key runs all of its classes, and never leaves one.
  if (maker.kind === 'site') return;

  const elsewhere = { playerId, classId: { not: classId } };
  const others = await tx.member.findMany({
    where: elsewhere,
    include: { player: { select: { madeByClassId: true } } },
  });
  if (!others.length) return;
  const makersRows = { playerId: maker.id, classId: { in: [...new Set(others.map((other) => other.classId))] } };
  const places = new Map((await tx.teacher.findMany({ where: makersRows })).map((row) => [row.classId, row.place]));
  const left = new Set((await tx.formerTeacher.findMany({ where: makersRows })).map((row) => row.classId));

  const limited = others.filter(
    (other) =>
      places.has(other.classId) ||
      left.has(other.classId) ||
      (other.player.madeByClassId !== classId && belongs(other)),
  );
  for (const otherId of new Set(limited.map((other) => other.classId))) {
    const pupils = limited.filter((other) => other.classId === otherId).map((other) => other.playerId);
    await tx.member.updateMany({
      where: { classId: otherId, playerId: { in: pupils } },
      data: { cardFromElsewhere: true, cardTeacherPlace: places.get(otherId) ?? null },
    });
  }
}
