import { isUUID } from 'class-validator';
import { numberNamesakes } from '../domain/names.js';
import { pickExternalId, type PlayerOrSite } from '../platform/access/callers.js';
import type { Transaction } from '../platform/database/database.js';
import { decodeCursor, buildPage, type List, type PageQueryDto } from '../platform/http/lists.dto.js';
import { notFound } from '../platform/problem.js';
import type { RegisterRowDto } from './members.dto.js';
import { listMembers, type MemberRow } from './members.store.js';

export type RegisterEntry = MemberRow & { namesake: number | null };

/** Members in the order in which they were added. It is read whole, since that is what shows who shares a name. */
export async function readRegister(db: Transaction, classId: string): Promise<RegisterEntry[]> {
  const members = await listMembers(db, classId);
  const numbers = numberNamesakes(members.map(({ name }) => name));
  return members.map((member, index) => ({ ...member, namesake: numbers[index]! }));
}

/** These pupils' entries, in the order given. */
export async function requireRegisterEntries(
  db: Transaction,
  classId: string,
  playerIds: string[],
): Promise<RegisterEntry[]> {
  const register = new Map((await readRegister(db, classId)).map((entry) => [entry.playerId, entry]));
  return playerIds.map((id) => register.get(id) ?? notFound('member'));
}

export const requireRegisterEntry = async (
  db: Transaction,
  classId: string,
  playerId: string,
): Promise<RegisterEntry> => (await requireRegisterEntries(db, classId, [playerId]))[0]!;

export async function readRegisterPage(
  db: Transaction,
  classId: string,
  query: PageQueryDto,
): Promise<List<RegisterEntry>> {
  const after = decodeCursor(query, isUUID) ?? '';
  const rest = (await readRegister(db, classId)).filter(({ place }) => place > after);
  return buildPage(
    rest,
    query,
    ({ place }) => place,
    (entry) => entry,
  );
}

/** Who a row is about, as a teacher sees it. */
export const toRegisterRowDto = (caller: PlayerOrSite, entry: RegisterEntry): RegisterRowDto => ({
  playerId: entry.playerId,
  name: entry.name,
  namesake: entry.namesake,
  reference: entry.reference,
  ...pickExternalId(caller, entry.player),
});
