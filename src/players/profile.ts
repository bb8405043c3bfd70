import { tokenNotValid } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import type { PlayerDto } from './players.dto.js';

export const PUBLIC = { id: true, name: true } as const;

/** A token is remembered for a while, so its player may have been erased. */
export async function ownProfile(db: Database, { id }: PlayerCaller): Promise<PlayerDto> {
  const player = await db.player.findUnique({ where: { id }, select: PUBLIC });
  if (!player) throw tokenNotValid();
  return player;
}
