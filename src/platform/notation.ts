import { normalise, type Notation } from '../domain/lessons/notation.js';
import { say, type IdsUnder } from '../domain/sentence.js';
import { CATALOGUES } from '../generated/catalogues.js';
import type { Reader } from './reader.js';
import { getWriter } from './wording.js';

function listWords(what: IdsUnder<'question.words'>): string[] {
  const { id } = say(`question.words.${what}`);
  return Object.values(CATALOGUES).flatMap((messages) => messages[id]!.split(/[,،]/).map(normalise));
}

/** Every language's, since a pupil may mix two, and a teacher's stored answer is read again for each pupil. */
const words: Notation['words'] = {
  outOf: listWords('out-of'),
  percent: listWords('percent'),
  money: listWords('money'),
  idle: listWords('idle'),
  recurring: listWords('recurring'),
  thousand: listWords('thousand'),
  million: listWords('million'),
};

export function buildNotation(reader: Reader): Notation {
  // Money may also be typed as the reader sees it written, such as `CHF 370`. A lone letter could be the k of 10k.
  const signs = [reader.currency, getWriter(reader).moneySign].map(normalise).filter((sign) => sign.length > 1);
  // "2 mil" is two thousand in Spanish, but two million in English slang.
  const thousand = words.thousand.filter((word) => word !== 'mil' || reader.language === 'es');
  return { decimalSign: reader.decimalSign, words: { ...words, thousand, money: [...words.money, ...signs] } };
}
