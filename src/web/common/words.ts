import { dollars } from '../../domain/words.js';

export { dollars, listed } from '../../domain/words.js';

/** "1 box", "2 boxes" */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** A score or a mean of scores, in the game's own unit. */
export const scoreIn = (game: string, score: number): string =>
  game === 'deal-or-no-deal' ? dollars(Math.round(score)) : score.toLocaleString('en', { maximumFractionDigits: 1 });

export const timeInWords = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
