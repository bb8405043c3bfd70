import { CATALOGUES } from '../generated/catalogues.js';
import { translateToEnglish } from './wording.js';

const isSentence = (value: any): boolean => value?.id in CATALOGUES.en;

/** A copy of plain data with each sentence and paragraph in words, so that a test can read it. */
export function translateSentences(data: any): any {
  if (isSentence(data) || isSentence(data?.[0])) return translateToEnglish(data);
  if (Array.isArray(data)) return data.map(translateSentences);
  if (typeof data !== 'object' || !data) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, translateSentences(value)]));
}
