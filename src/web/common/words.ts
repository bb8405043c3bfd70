import type { Schemas } from './api.js';
import { language, money, worded } from './messages.js';

const LISTS = { and: 'conjunction', or: 'disjunction', comma: 'unit' } as const;

/** "1, 2 and 5". British lists have no comma before their last word. */
export const listed = (items: readonly (string | number)[], joint: keyof typeof LISTS = 'and'): string =>
  new Intl.ListFormat(language() === 'en' ? 'en-GB' : language(), { type: LISTS[joint] }).format(items.map(String));

/** Whole sentences as one text, less those that do not apply. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** An accuracy as a whole percentage, which is 100 only with no mistake. */
export const wholePercent = (accuracy: number): number => (accuracy < 100 ? Math.min(99, Math.round(accuracy)) : 100);

/** The smallest difference that `scoreIn` shows. */
export const grainOf = ({ score }: Pick<Schemas['Game'], 'score'>): number => (score.unit === 'cents' ? 1 : 0.1);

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
