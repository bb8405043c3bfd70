import AsyncLock from 'async-lock';

/** Runs calls that share a key one at a time, on this instance. Rate limits bound the wait, so the lock needs no cap of its own. */
export const newKeyedLock = (): AsyncLock => new AsyncLock({ maxPending: Infinity });
