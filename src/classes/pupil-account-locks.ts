import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { Transaction } from '../platform/database/database.js';
import { Problem } from '../platform/problem.js';
import type { AccountLocks, OwnChange } from '../players/account-locks.js';
import { whereBelonging } from './belonging.js';

/** Keeps a pupil from changing their public name or sign-in code while a class looks after them. */
@Injectable()
export class PupilAccountLocks implements AccountLocks {
  async check(tx: Transaction, playerId: string, change: OwnChange): Promise<void> {
    const locked = { ...whereBelonging(playerId), class: { lockNames: true } };
    const where = change === 'name' ? { OR: [locked, { playerId, nicknamed: true }] } : locked;
    // A removed pupil is held too while they can be restored, so that they come back with a nickname and a working card.
    if ((await tx.member.count({ where })) || (await tx.removedMember.count({ where: locked })))
      throw new Problem('forbidden', say(`class.locked.${change}`));
  }
}
