interface DatabaseError {
  name?: string;
  message?: string;
  code?: unknown;
  severity?: string;
  cause?: AdapterCause;
  meta?: { driverAdapterError?: { cause?: AdapterCause } };
}

interface AdapterCause {
  kind?: string;
  originalCode?: string;
}

export const FOREIGN_KEY_VIOLATION = '23503';
export const RESTRICT_VIOLATION = '23001';
export const UNIQUE_VIOLATION = '23505';
export const DEADLOCK = '40P01';
export const DISK_FULL = '53100';
export const READ_ONLY = '25006';
export const CRASHED = '57P02';

/** No connection, no room, shutting down, a failing disk, no writing, or too long a wait for a lock. */
const OUTAGE_STATES = /^(08|53|57|58|25006|55P03)/;
const OUTAGE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TlsConnectionError'];
/** P2028: a transaction could not start, or ran out of time. */
const OUTAGE_CODES = /^(P2028|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN)/;
/** These errors of `pg` have no code. */
const OUTAGE_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|not queryable/;

const findAdapterCause = (error: DatabaseError): AdapterCause | undefined =>
  error.meta?.driverAdapterError?.cause ?? error.cause;

/** PostgreSQL's own code for an error, whether it came through Prisma or straight from `pg`. */
export function readSqlState(thrown: unknown): string | undefined {
  const error = Object(thrown) as DatabaseError;
  return error.severity ? String(error.code) : findAdapterCause(error)?.originalCode;
}

export function isOutage(thrown: unknown): boolean {
  const error = Object(thrown) as DatabaseError;
  return (
    OUTAGE_STATES.test(readSqlState(error) ?? '') ||
    OUTAGE_KINDS.includes(findAdapterCause(error)?.kind ?? '') ||
    OUTAGE_CODES.test(String(error.code)) ||
    OUTAGE_MESSAGES.test(error.message ?? '')
  );
}

/** Whether a write failed because a row that it needs was deleted meanwhile. */
export const isMissingRowError = (thrown: unknown): boolean =>
  readSqlState(thrown) === FOREIGN_KEY_VIOLATION || (Object(thrown) as DatabaseError).code === 'P2025';

/** Runs work again when it lost a race in one of the given ways. */
export async function retryOnSqlState<T>(states: string[], work: () => Promise<T>, tries = 5): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (tries === 1 || !states.includes(readSqlState(error) ?? '')) throw error;
    return retryOnSqlState(states, work, tries - 1);
  }
}
