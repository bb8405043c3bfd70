import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import type { Notation } from '../domain/lessons/typed-number.js';
import { say } from '../domain/sentence.js';
import { inWords } from './wording.js';

export function isLocale(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

export const decimalSignIn = (locale: string): Notation['decimalSign'] =>
  (1.5).toLocaleString(locale, { numberingSystem: 'latn' }).includes(',') ? ',' : '.';

const wordsFor = (what: 'out-of' | 'percent' | 'money' | 'idle'): string[] =>
  inWords(say(`question.words.${what}`)).split(', ');

export const notationIn = (locale: string): Notation => ({
  decimalSign: decimalSignIn(locale),
  words: { outOf: wordsFor('out-of'), percent: wordsFor('percent'), money: wordsFor('money'), idle: wordsFor('idle') },
});

/** How the caller writes numbers, by their `Accept-Language`. */
export const Writing = createParamDecorator((_: unknown, context: ExecutionContext): Notation => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  return notationIn(new Negotiator(request).languages().slice(0, 10).find(isLocale) ?? 'en');
});
