import { plain, type Notation } from '../domain/lessons/typed-number.js';
import { say } from '../domain/sentence.js';
import { CATALOGUES } from '../generated/catalogues.js';
import type { Reader } from './reader.js';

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

export const notationOf = ({ decimalSign }: Reader): Notation => ({ decimalSign, words });
