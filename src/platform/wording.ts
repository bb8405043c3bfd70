import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import type { Sentence, Value } from '../domain/sentence.js';
import { CATALOGUES } from '../generated/catalogues.js';
import { Writer, type Message } from '../messages/formats.js';
import { DEFAULT_READER, type Reader } from './reader.js';

const parsed = new Map<string, Message>();
const writers = new LRUCache<string, Writer>({
  max: 100,
  memoMethod: (key) => new Writer(...(key.split(' ') as [string, string])),
});

export const getWriter = ({ locale, currency }: Reader): Writer => writers.memo(`${locale} ${currency}`);

/** Writes a sentence in the reader's language, or several as one paragraph. */
export function translateSentence(text: Sentence | Sentence[], reader: Reader): string {
  const [{ language, hasChosen }, writer] = [reader, getWriter(reader)];
  const formatValue = (value: Value): string => {
    if (typeof value !== 'object') return String(value);
    if ('list' in value) return writer.list(value.list.map(formatValue), value.joint);
    const message = parseMessage(CATALOGUES[language]![value.id]!);
    const given = value.values ?? {};
    const values = Object.entries(hasChosen ? writer.isolating(message, given) : given).map(([name, part]) => [
      name,
      typeof part === 'object' ? formatValue(part as Value) : part,
    ]);
    return writer.parts<string>(message, Object.fromEntries(values) as typeof given).join('');
  };
  return [text].flat().map(formatValue).join(' ');
}

/** For operators and programmers. */
export const translateToEnglish = (text: Sentence | Sentence[]): string => translateSentence(text, DEFAULT_READER);

function parseMessage(source: string): Message {
  if (!parsed.has(source)) parsed.set(source, new IntlMessageFormat(source, 'en', {}, { ignoreTag: true }).getAst());
  return parsed.get(source)!;
}
