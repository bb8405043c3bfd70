import type { Result } from '../../domain/game.js';
import { findGame } from '../../domain/games/registry.js';
import type { Seat } from '../../domain/table.js';
import type { Prisma, Session as SessionModel } from '../../generated/prisma/client.js';
import type { Transaction } from '../../platform/database/database.js';
import type { Session, SessionEvent, UnrankedReason } from '../session.js';

/** Limits on one statement, so that none holds the embedded database for more than a few milliseconds. */
export const EVENTS_AT_ONCE = 2000;
export const SESSIONS_AT_ONCE = 50;

export type SessionRow = Omit<SessionModel, 'status' | 'idleSince'> & { seats: object[] };

/** Sessions with their seats, newest first, in one query. */
export async function readSessions(
  db: Transaction,
  where: Prisma.SessionWhereInput,
  take?: number,
): Promise<Session[]> {
  const rows = await db.session.findMany({
    where,
    take,
    orderBy: { id: 'desc' },
    omit: { status: true, idleSince: true },
    include: { seats: { orderBy: { seat: 'asc' }, omit: { sessionId: true } } },
  });
  return rows.map(toSession);
}

export const toSession = (row: SessionRow): Session => ({
  ...row,
  game: findGame(row.game)!,
  rules: row.rules as object,
  state: row.state as object,
  result: row.result as Result | null,
  tallies: row.tallies as Session['tallies'],
  choices: row.choices as Session['choices'],
  seats: row.seats as Seat[],
  unrankedReasons: row.unrankedReasons as UnrankedReason[],
});

export async function readEvents(
  db: Transaction,
  sessionId: string,
  after: number,
  take: number,
): Promise<SessionEvent[]> {
  const rows = await db.event.findMany({
    where: { sessionId, number: { gt: after } },
    take,
    orderBy: { number: 'asc' },
    select: { data: true },
  });
  return rows.map(({ data }) => data as unknown as SessionEvent);
}

export const wherePlayer = (playerId: string): Prisma.SessionWhereInput => ({ seats: { some: { playerId } } });

export const whereActivePlayer = (playerId: string): Prisma.SessionWhereInput => ({
  seats: { some: { playerId, outcome: null } },
});
