import type { Result } from '../../domain/game.js';
import { findGame } from '../../domain/games/registry.js';
import type { Seat } from '../../domain/table.js';
import { Prisma, type Session as SessionRow } from '../../generated/prisma/client.js';
import type { Transaction } from '../../platform/database/database.js';
import { columnsOf } from '../../platform/database/sql.js';
import type { Session, SessionEvent, UnrankedReason } from '../session.js';

/** So that no statement holds the embedded database for more than a few milliseconds. */
export const EVENTS_AT_ONCE = 2000;
export const SESSIONS_AT_ONCE = 50;

type Row = Omit<SessionRow, 'status' | 'idleSince'> & { seats: object[] };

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
  return rows.map(sessionFrom);
}

const { status, idleSince, ...FIELDS } = Prisma.SessionScalarFieldEnum;
const { sessionId, ...SEAT_FIELDS } = Prisma.SeatScalarFieldEnum;
const [COLUMNS, SEAT_COLUMNS] = [columnsOf('sessions', FIELDS), columnsOf('seats', SEAT_FIELDS)];

/** In SQL, since every lesson asks for it all the time. */
export async function readSession(db: Transaction, id: string): Promise<Session | undefined> {
  const [row] = await db.$queryRaw<Row[]>`
    SELECT ${COLUMNS},
      (SELECT json_agg(s) FROM (SELECT ${SEAT_COLUMNS} FROM seats WHERE session_id = id ORDER BY seat) AS s) AS seats
    FROM sessions WHERE id = ${id}::uuid`;
  return row && sessionFrom(row);
}

const sessionFrom = (row: Row): Session => ({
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
  after = 0,
  take?: number,
): Promise<SessionEvent[]> {
  const rows = await db.event.findMany({
    where: { sessionId, number: { gt: after } },
    take,
    orderBy: { number: 'asc' },
    select: { data: true },
  });
  return rows.map(({ data }) => data as unknown as SessionEvent);
}

export const playedBy = (playerId: string): Prisma.SessionWhereInput => ({ seats: { some: { playerId } } });

export const stillPlayedBy = (playerId: string): Prisma.SessionWhereInput => ({
  seats: { some: { playerId, outcome: null } },
});
