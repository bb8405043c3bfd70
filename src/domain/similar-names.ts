import { toNameKey } from './names.js';

/** Latin, Greek and Cyrillic accents, and Arabic's vowel signs, hamza and stretching. Other scripts' marks are letters. */
const ACCENTS = /[\u0300-\u036f]|[\u064b-\u0655]|\u0640/g;

/** Letters that Unicode does not split into a plain letter and an accent, with what people type in their place. */
const PLAIN_LETTERS: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Æ: 'AE', Œ: 'OE', ة: 'ه', ى: 'ي' };

const removeAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

const spellOutUmlauts = (word: string): string => word.replace(/[ÄÖÜØ]/g, '$&E');

/** Longer than any name that can be stored. A pasted cell can hold a whole file, whose every word would be worked on. */
const LONGEST_NAME = 500;

/**
 * Two names that share one of these keys may be one person's. They differ only in accents, punctuation or the order of
 * their words. That is a reason to ask, and never to decide: Thu and Thư are different names.
 */
function listSimilarityKeys(name: string): string[] {
  const words = name.split(/[\s,.\p{Dash}]+/u).map((word) => toNameKey(word).replace(/[\p{P}`]/gu, ''));
  const keys = [words, words.map(spellOutUmlauts)]
    .map((spelling) => spelling.map(removeAccents))
    .flatMap((spelling) => [spelling.join(''), [...spelling].sort().join('')]);
  return [...new Set([toNameKey(name), ...keys])].filter(Boolean);
}

export interface NamedPupil {
  name: string;
  /** The school's own id for the pupil. */
  reference?: string | null;
}

/** A spreadsheet stores 00417 as 417. */
const dropLeadingZeros = (reference: string): string => reference.replace(/^0+(?=\d+$)/, '');

/**
 * Gives a function that finds who, among `pupils`, may be the same person as another pupil. Where both have a
 * reference, the references decide.
 */
export function indexSimilarPupils<Pupil extends NamedPupil>(pupils: Pupil[]): (other: NamedPupil) => Pupil[] {
  const listKeys = ({ name, reference }: NamedPupil): string[] => [
    ...listSimilarityKeys(name.slice(0, LONGEST_NAME)),
    // No name's key holds a space.
    ...(reference ? [`reference ${dropLeadingZeros(reference)}`] : []),
  ];
  const byKey = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    for (const key of listKeys(pupil)) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)!.push(pupil);
    }
  }
  return (other) =>
    [...new Set(listKeys(other).flatMap((key) => byKey.get(key) ?? []))].filter(
      ({ reference }) =>
        !reference || !other.reference || dropLeadingZeros(reference) === dropLeadingZeros(other.reference),
    );
}
