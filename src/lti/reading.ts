import { findTextFault, findUrlFault } from '../platform/http/fields/text.js';

// JSON from a platform may have any shape. Each of these returns the value if it has the expected type, and otherwise
// an empty value.

export type Fields = Record<string, unknown>;

export const readFields = (value: unknown): Fields => (value && typeof value === 'object' ? (value as Fields) : {});

export const readList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Some platforms send an id as a number. */
export function readText(value: unknown, longest = 255): string | undefined {
  const text = typeof value === 'number' ? String(value) : value;
  return findTextFault(text, '', longest) ? undefined : (text as string);
}

export const readUrl = (value: unknown): string | undefined =>
  findUrlFault(value, '') ? undefined : new URL(value as string).href;

export function parseJsonFields(text: string): Fields {
  try {
    return readFields(JSON.parse(text));
  } catch {
    return {};
  }
}
