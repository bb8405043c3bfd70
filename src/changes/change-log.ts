import { Global, Injectable, Module } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { Prisma, type Player } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { rowsFrom } from '../platform/database/sql.js';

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

/** A write that follows from the `changes`: a subquery of their `id`, `"siteId"` and `type`. */
export type ChangeFollower = (changes: Prisma.Sql) => Prisma.Sql;

const COLUMNS = Prisma.sql`
  id uuid, "siteId" uuid, type text, at timestamp, "sessionId" uuid, "playerId" uuid, "assignmentId" uuid, data json`;

/** Notes what a site must hear of, in the commit that does it. */
@Injectable()
export class ChangeLog {
  private readonly followers: ChangeFollower[] = [];

  add(follower: ChangeFollower): void {
    this.followers.push(follower);
  }

  async record(tx: Transaction, changes: NewChange[]): Promise<void> {
    for (const write of this.writesFor(changes)) await tx.$executeRaw(write);
  }

  /** They may run in turn, or as parts of one statement. */
  writesFor(changes: NewChange[], where?: Prisma.Sql): Prisma.Sql[] {
    const items = changes.flatMap(({ siteId, at = new Date(), ...change }) =>
      siteId ? { ...change, siteId, at, id: change.sessionId ?? uuid() } : [],
    );
    if (!items.length) return [];
    const rows = rowsFrom(items, COLUMNS, where);
    return [
      Prisma.sql`INSERT INTO changes (id, site_id, type, at, session_id, player_id, assignment_id, data) ${rows}`,
      ...this.followers.map((follow) => follow(rows)),
    ];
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
