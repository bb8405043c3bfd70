import { createBadTokenProblem } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import type { Database } from '../platform/database/database.js';
import type { PlayerDto } from './players.dto.js';

export const PROFILE_FIELDS = { id: true, name: true } as const;

/** Tokens are cached for a few seconds, so the player may have just been erased. The token is then refused. */
export async function readOwnProfile(db: Database, { id }: PlayerCaller): Promise<PlayerDto> {
  const player = await db.player.findUnique({ where: { id }, select: PROFILE_FIELDS });
  if (!player) throw createBadTokenProblem();
  return player;
}
