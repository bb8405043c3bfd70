import { dollars } from '../../domain/words.js';
import type { Schemas } from './api.js';

export { dollars, listed } from '../../domain/words.js';

/** "1 box", "2 boxes" */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const points = (score: number): string => score.toLocaleString('en', { maximumFractionDigits: 1 });

/** A score or a mean of scores, in the game's own unit. */
export const scoreIn = (game: Schemas['Game'], score: number): string =>
  game.score.unit === 'cents' ? dollars(Math.round(score)) : points(score);

export function nameOf({ kind, name, strategy }: Schemas['Seat']): string {
  if (kind === 'bot') return `Bot (${strategy})`;
  return name ?? (kind === 'open' ? 'Your friend' : 'A player who left');
}

export const timeInWords = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
