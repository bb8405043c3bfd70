/**
 * Work that brings stored data up to date and cannot be written in SQL. A step may be cut short and begun again, and
 * two instances may run it at once, so doing any part of it twice must be harmless.
 */
export interface UpgradeStep {
  /** What a migration inserts into `pending_upgrades` to ask for it. */
  readonly name: string;
  /** For the operator, such as "marking the answers of assignments". */
  readonly description: string;
  /** How many items there are to go through. */
  count(): Promise<number>;
  /** Does the work in batches, and yields the number of items in each. */
  run(): AsyncGenerator<number>;
}
