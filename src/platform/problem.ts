import type { Refusal, Verdict } from '../domain/verdict.js';
import { listed } from '../domain/words.js';

/** Every error code, with its status and title. */
export const PROBLEMS = {
  'invalid-request': [400, 'The request is not valid'],
  unauthenticated: [401, 'A valid token is needed'],
  forbidden: [403, 'This is not allowed'],
  'not-found': [404, 'Nothing was found'],
  'illegal-move': [409, 'The move is against the rules'],
  'session-finished': [409, 'The game is over'],
  'session-not-finished': [409, 'The game is not over yet'],
  'session-full': [409, 'Every seat is taken'],
  'assignment-closed': [409, 'The assignment is not open'],
  'assignment-played': [409, 'The assignment has been played'],
  'no-attempts-left': [409, 'Every attempt has been used'],
  'limit-reached': [409, 'A limit has been reached'],
  'stale-version': [412, 'The session has moved on'],
  'too-large': [413, 'The request is too large'],
  'unsupported-media-type': [415, 'The body is not JSON'],
  'idempotency-key-reused': [422, 'The key belongs to another request'],
  'rate-limited': [429, 'Too many requests'],
  internal: [500, 'Oddsbox has a fault'],
  unavailable: [503, 'Oddsbox is unavailable for now'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export interface FieldError {
  field: string;
  message: string;
}

interface Extras {
  errors?: FieldError[];
  legalMoves?: object[];
  /** Seconds. */
  retryAfter?: number;
}

/** A refusal on its way to the client. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(detail);
  }
}

export const invalidField = (field: string, message: string): Problem =>
  new Problem('invalid-request', message, { errors: [{ field, message }] });

const MOST_ERRORS = 20;

export function refuseFields(all: FieldError[]): void {
  const errors = all.slice(0, MOST_ERRORS);
  if (errors.length) throw new Problem('invalid-request', errors.map(({ message }) => message).join('; '), { errors });
}

/** Refuses to go beyond a cap, which `what` words as "A class may have at most # members". */
export function keepWithin(most: number, count: number, what: string): void {
  if (count > most) throw new Problem('limit-reached', what.replace('#', String(most)));
}

export function notFound(what: string, among?: { id: string }[]): never {
  const hint = among ? `. Choose from ${listed(among.map(({ id }) => id))}` : '';
  throw new Problem('not-found', `There is no such ${what}${hint}`);
}

/** What the domain allowed. A broken rule becomes a problem here and nowhere else. */
export function orRefuse<T>(verdict: Verdict<T>, legalMoves: () => object[] = () => []): T {
  if (verdict.ok) return verdict.value;
  const refusal: Refusal = verdict.refusal;
  if (refusal.code === 'invalid-request') throw invalidField(refusal.field, refusal.reason);
  throw new Problem(refusal.code, refusal.reason, refusal.code === 'illegal-move' ? { legalMoves: legalMoves() } : {});
}
