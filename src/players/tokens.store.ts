import { Prisma } from '../generated/prisma/client.js';
import type { Database } from '../platform/database/database.js';

/** A further sign-in ends the oldest token. */
const MOST_TOKENS = 100;

export interface TokenOwner {
  id: string;
  name: string;
  lostOldestToken: boolean;
}

/** Returns nothing if no player has the sign-in code. It is one statement, since a whole class signs in at once. */
export async function insertToken(
  db: Database,
  player: { id: string } | { signInCodeHash: string },
  { hash, expiresAt }: { hash: string; expiresAt?: Date },
): Promise<TokenOwner | undefined> {
  // An erased player's id fails on the foreign key, so that the caller can try again. The lock waits for a code that is
  // being replaced, which then no longer matches.
  const selectPlayer =
    'id' in player
      ? Prisma.sql`SELECT ${player.id}::uuid AS id, (SELECT name FROM players WHERE id = ${player.id}::uuid)`
      : Prisma.sql`SELECT id, name FROM players WHERE sign_in_code_hash = ${player.signInCodeHash} FOR SHARE`;
  const [owner] = await db.queryDirectly<TokenOwner>(Prisma.sql`
    WITH player AS (${selectPlayer}), added AS (
      INSERT INTO tokens (hash, player_id, created_at, expires_at)
      SELECT ${hash}, id, ${new Date()}::timestamp, ${expiresAt ?? null}::timestamp FROM player
    ), ended AS (
      DELETE FROM tokens WHERE hash = ANY (ARRAY(
        SELECT hash FROM tokens WHERE player_id = (SELECT id FROM player) ORDER BY created_at DESC OFFSET ${MOST_TOKENS - 1}
      )) RETURNING hash
    )
    SELECT id, name, EXISTS (SELECT FROM ended) AS "lostOldestToken" FROM player`);
  return owner;
}
