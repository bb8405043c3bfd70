import type { Transaction } from '../platform/database/database.js';

export type OwnChange = 'name' | 'sign-in-code';

/** What a player may not change for themselves. The folder `classes` answers. */
export abstract class AccountLocks {
  /** Throws the reason if the change is not theirs to make. */
  abstract check(tx: Transaction, playerId: string, change: OwnChange): Promise<void>;
}
