import AsyncLock from 'async-lock';

/** Work with one key takes turns, on this instance. Rate limits bound the wait, so the lock needs no cap of its own. */
export const newKeyedLock = (): AsyncLock => new AsyncLock({ maxPending: Infinity });
