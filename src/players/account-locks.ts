import type { Transaction } from '../platform/database/database.js';

export type OwnChange = 'name' | 'sign-in-code';

/** Says what a player may not change about their own account. The folder `classes` implements it. */
export abstract class AccountLocks {
  /** Throws the reason if the change is not theirs to make. */
  abstract check(tx: Transaction, playerId: string, change: OwnChange): Promise<void>;
}
