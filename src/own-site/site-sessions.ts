import type { Prisma } from '../generated/prisma/client.js';
import type { Database } from '../platform/database/database.js';
import { toSessionDto } from '../sessions/session-view.js';
import type { SessionDto } from '../sessions/sessions.dto.js';
import { readSessions } from '../sessions/store/session-rows.js';

/** Sessions as a gradebook needs them: newest first, with the site's own id on each seat. */
export async function readSiteSessions(
  db: Database,
  where: Prisma.SessionWhereInput,
  take?: number,
): Promise<SessionDto[]> {
  const sessions = await readSessions(db, where, take);
  const ids = sessions.flatMap(({ seats }) => seats.flatMap(({ playerId }) => playerId ?? []));
  const players = await db.player.findMany({ where: { id: { in: ids } }, select: { id: true, externalId: true } });
  const externalIds = new Map<string | null, string | null>(players.map(({ id, externalId }) => [id, externalId]));
  return sessions.map((session) => {
    const view = toSessionDto(session);
    const seats = session.seats.map(({ seat, playerId, accuracy = null, decisions = null }) => ({
      ...view.seats[seat]!,
      externalId: externalIds.get(playerId) ?? null,
      ...(session.result && { accuracy, decisions }),
    }));
    return { ...view, seats };
  });
}
