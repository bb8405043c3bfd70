import type { Schemas } from './api.js';
import { language, money, worded } from './messages.js';

const LISTS = { and: 'conjunction', or: 'disjunction', comma: 'unit' } as const;

/** "1, 2 and 5". British lists have no comma before their last word. */
export const listed = (items: readonly (string | number)[], joint: keyof typeof LISTS = 'and'): string =>
  new Intl.ListFormat(language() === 'en' ? 'en-GB' : language(), { type: LISTS[joint] }).format(items.map(String));

/** Whole sentences as one text, less those that do not apply. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** A score or a mean of scores, in the game's own unit. */
export const scoreIn = (game: Schemas['Game'], score: number): string =>
  game.score.unit === 'cents'
    ? money(Math.round(score))
    : score.toLocaleString(language(), { maximumFractionDigits: 1 });

export function nameOf({ kind, name, strategy }: Schemas['Seat']): string {
  if (kind === 'bot') return worded('page.seat.bot', { strategy: strategy! });
  return name ?? (kind === 'open' ? worded('page.seat.open') : worded('page.seat.left'));
}

export const timeInWords = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
