import { say } from '../domain/sentence.js';
import type { Refusal, Verdict } from '../domain/verdict.js';
import { listed } from '../domain/words.js';
import { inWords } from './wording.js';

/** Every error code, with its status. */
export const PROBLEMS = {
  'invalid-request': 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  'illegal-move': 409,
  'session-finished': 409,
  'session-not-finished': 409,
  'session-full': 409,
  'assignment-closed': 409,
  'assignment-played': 409,
  'no-attempts-left': 409,
  'limit-reached': 409,
  'stale-version': 412,
  'too-large': 413,
  'unsupported-media-type': 415,
  'idempotency-key-reused': 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const titleOf = (code: ProblemCode): string => inWords(say(`problem.${code}`));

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
