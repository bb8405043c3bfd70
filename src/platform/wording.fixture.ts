import { CATALOGUES } from '../generated/catalogues.js';
import { inEnglish } from './wording.js';

const isSentence = (value: any): boolean => value?.id in CATALOGUES.en;

/** A copy of plain data with each sentence and paragraph in words, so that a test can read it. */
export function worded(data: any): any {
  if (isSentence(data) || isSentence(data?.[0])) return inEnglish(data);
  if (Array.isArray(data)) return data.map(worded);
  if (typeof data !== 'object' || !data) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, worded(value)]));
}
