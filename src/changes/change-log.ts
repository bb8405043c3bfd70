import { Global, Injectable, Module } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Player } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';

export const CHANGE_TYPES = ['session.finished', 'player.renamed', 'player.erased', 'assignment.closed'] as const;

export interface NewChange {
  /** Null on the public site, which has no feed. */
  siteId: string | null;
  type: (typeof CHANGE_TYPES)[number];
  at?: Date;
  /** What it is about, whose erasure must take the item too. */
  sessionId?: string;
  playerId?: string;
  assignmentId?: string;
  data?: object;
}

/** Writes what follows from these changes, in their transaction. */
export type ChangeFollower = (tx: Transaction, changeIds: string[]) => Promise<unknown>;

/** Notes what a site must hear of, in the commit that does it. */
@Injectable()
export class ChangeLog {
  private readonly followers: ChangeFollower[] = [];

  add(follower: ChangeFollower): void {
    this.followers.push(follower);
  }

  async record(tx: Transaction, changes: NewChange[]): Promise<void> {
    const data = changes.flatMap(({ siteId, at = new Date(), ...change }) =>
      siteId ? { ...change, siteId, at, id: change.sessionId ?? uuid() } : [],
    );
    if (!data.length) return;
    await tx.change.createMany({ data });
    const ids = data.map(({ id }) => id);
    for (const follow of this.followers) await follow(tx, ids);
  }

  /** Every change of a public name goes through here. */
  async rename(tx: Transaction, id: string, name: string): Promise<Pick<Player, 'id' | 'name'>> {
    const [player] = await tx.player.updateManyAndReturn({ where: { id, name: { not: name } }, data: { name } });
    if (player) {
      const { siteId, externalId } = player;
      await this.record(tx, [{ siteId, type: 'player.renamed', playerId: id, data: { id, externalId, name } }]);
    }
    return { id, name };
  }
}

@Global()
@Module({ providers: [ChangeLog], exports: [ChangeLog] })
export class ChangesModule {}
