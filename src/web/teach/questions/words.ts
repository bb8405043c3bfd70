import type { Schemas } from '../../common/api.js';
import { money, numeral, t } from '../../common/messages.js';
import { pagesOf } from '../../games/registry.js';

type Question = Pick<Schemas['NewQuestion'], 'prompt' | 'ask' | 'options'>;

export const askOf = (game: Schemas['Game'], { ask }: Question): Schemas['Ask'] | undefined =>
  game.asks.find(({ id }) => id === ask);

export const promptOf = (game: Schemas['Game'], question: Question): string =>
  question.prompt ?? askOf(game, question)!.prompt;

/** An answer or a solution. What a pupil typed stays as they typed it. */
export function answerInWords(game: Schemas['Game'], question: Question, value: string | number | object): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'object') return pagesOf(game.id).moveInWords(value as Schemas['Move']);
  if (question.options) return question.options[value]!;
  const form = askOf(game, question)?.form;
  if (form === 'chance') return t('teach.question.chance', { chance: value });
  if (form === 'amount' && game.score.unit === 'cents') return money(value * 100);
  return numeral(value, { maximumSignificantDigits: Number.isInteger(value) ? 21 : 6 });
}
