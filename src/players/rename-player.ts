import { recordFeedItems } from '../changes/feed-items.js';
import type { Player } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';

/** Every change of a public name must go through here, so that the player's site hears of it. */
export async function renamePlayer(tx: Transaction, id: string, name: string): Promise<Pick<Player, 'id' | 'name'>> {
  const [player] = await tx.player.updateManyAndReturn({ where: { id, name: { not: name } }, data: { name } });
  if (player) {
    const { siteId, externalId } = player;
    await recordFeedItems(tx, [{ siteId, type: 'player.renamed', playerId: id, data: { id, externalId, name } }]);
  }
  return { id, name };
}
