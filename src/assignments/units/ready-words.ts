import { LRUCache } from 'lru-cache';
import { games } from '../../domain/games/registry.js';
import type { Sentence } from '../../domain/sentence.js';
import { LANGUAGES } from '../../generated/languages.js';
import type { Assignment } from '../../generated/prisma/client.js';
import { DEFAULT_CURRENCY } from '../../messages/formats.js';
import { readerOf, type Reader } from '../../platform/reader.js';
import { inWords } from '../../platform/wording.js';
import { questionsOf, type SetQuestion } from '../lessons/questions.js';

// A ready-made lesson is set as plain text, like any other. What the teacher has left unchanged is recognised, so that
// each pupil reads it in their own language.

/** The sentence that each text words. */
export type ReadyWords = Record<string, object>;

interface Texts<Text> {
  title: Text;
  instructions?: Text | null;
  questions: { prompt?: Text; options?: Text[]; explanation?: Text }[];
}

/** A title or an option is short enough for a teacher to have written the same by chance. */
const longTextsOf = <Text>({ instructions, questions }: Texts<Text>): Text[] =>
  [instructions, ...questions.map(({ prompt }) => prompt)].flatMap((text) => text ?? []);

const textsOf = <Text>(lesson: Texts<Text>): Text[] => [
  lesson.title,
  ...longTextsOf(lesson),
  ...lesson.questions.flatMap(({ options = [], explanation }) => (explanation ? [...options, explanation] : options)),
];

const SENTENCES = games
  .flatMap(({ teaching }) => teaching.units)
  .flatMap(({ assignments }) => assignments.flatMap((plan) => textsOf<Sentence>(plan)));

/** A stored sentence that a later release has changed is left as its text. */
const CURRENT = new Set(SENTENCES.map((sentence) => JSON.stringify(sentence)));

const wordings = new LRUCache<string, Map<string, Sentence>, Reader>({
  max: 100,
  memoMethod: (_key, _stale, { context }) =>
    new Map(SENTENCES.map((sentence) => [inWords(sentence, context), sentence])),
});

/** The lesson may have come in the teacher's own words for it, or in a colleague's file. */
function sentenceWorded(text: string, teacher: Reader): Sentence | undefined {
  for (const reader of [teacher, ...Object.keys(LANGUAGES).map((language) => readerOf(language))])
    for (const currency of [teacher.currency, DEFAULT_CURRENCY]) {
      const found = wordings.memo(`${reader.locale} ${currency}`, { context: { ...reader, currency } }).get(text);
      if (found) return found;
    }
}

/** `before` is what was recognised when the assignment was last saved, perhaps by someone else. */
export function readyWordsIn(lesson: Texts<string>, teacher: Reader, before: unknown = {}): ReadyWords {
  const known = new Map(Object.entries(before as ReadyWords));
  const sentenceOf = (text: string): object | undefined => known.get(text) ?? sentenceWorded(text, teacher);
  if (!longTextsOf(lesson).some(sentenceOf)) return {};
  const entries = textsOf(lesson).map((text) => [text, sentenceOf(text)]);
  return Object.fromEntries(entries.filter(([, sentence]) => sentence)) as ReadyWords;
}

/** One of an assignment's texts in the reader's language. One who asks for no language gets it as it was set. */
export function translateText({ readyWords }: Pick<Assignment, 'readyWords'>, text: string, reader: Reader): string {
  const sentence =
    reader.hasChosen && Object.hasOwn(readyWords as ReadyWords, text) && (readyWords as ReadyWords)[text];
  return sentence && CURRENT.has(JSON.stringify(sentence)) ? inWords(sentence as Sentence, reader) : text;
}

export function asReadBy<Stored extends Assignment>(assignment: Stored, reader: Reader): Stored {
  if (!reader.hasChosen || !Object.keys(assignment.readyWords as ReadyWords).length) return assignment;
  const read = (text: string): string => translateText(assignment, text, reader);
  const questions = questionsOf(assignment).map(({ prompt, options, explanation, ...question }): SetQuestion => ({
    ...question,
    prompt: prompt && read(prompt),
    options: options?.map(read),
    explanation: explanation && read(explanation),
  }));
  const { title, instructions } = assignment;
  return { ...assignment, title: read(title), instructions: instructions && read(instructions), questions };
}
