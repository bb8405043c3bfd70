import type { Sentence } from './sentence.js';

/** Why the rules say no, in the game's own terms. */
export type Refusal =
  | { code: 'illegal-move' | 'session-finished' | 'session-full'; reason: Sentence }
  | { code: 'invalid-request'; field: string; reason: Sentence };

export type Refused = { ok: false; refusal: Refusal };
export type Verdict<T> = { ok: true; value: T } | Refused;

export const allow = <T>(value: T): Verdict<T> => ({ ok: true, value });

export const refuse = (refusal: Refusal): Refused => ({ ok: false, refusal });

export const illegal = (reason: Sentence): Refused => refuse({ code: 'illegal-move', reason });

export const invalid = (field: string, reason: Sentence): Refused => refuse({ code: 'invalid-request', field, reason });
