import { plain, type Notation } from '../domain/lessons/typed-number.js';
import { say } from '../domain/sentence.js';
import { CATALOGUES } from '../generated/catalogues.js';
import type { Reader } from './reader.js';
import { writerFor } from './wording.js';

function wordsFor(what: 'out-of' | 'percent' | 'money' | 'idle'): string[] {
  const { id } = say(`question.words.${what}`);
  return Object.values(CATALOGUES).flatMap((messages) => messages[id]!.split(/[,،]/).map(plain));
}

/** Every language's, since a pupil may mix two, and a teacher's stored answer is read again for each pupil. */
const words = {
  outOf: wordsFor('out-of'),
  percent: wordsFor('percent'),
  money: wordsFor('money'),
  idle: wordsFor('idle'),
};

/** Money may also be typed as the reader sees it written, such as `CHF 370`. A lone letter could be the k of 10k. */
export function notationOf(reader: Reader): Notation {
  const signs = [reader.currency, writerFor(reader).moneySign].map(plain).filter((sign) => sign.length > 1);
  return { decimalSign: reader.decimalSign, words: { ...words, money: [...words.money, ...signs] } };
}
