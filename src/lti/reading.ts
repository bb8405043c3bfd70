import { faultInText, faultInUrl } from '../platform/http/fields/text.js';

// JSON from a platform may have any shape. Each of these returns the value if it has the expected type, and otherwise
// an empty value.

export type Fields = Record<string, unknown>;

export const fieldsIn = (value: unknown): Fields => (value && typeof value === 'object' ? (value as Fields) : {});

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Some platforms send an id as a number. */
export function textIn(value: unknown, longest = 255): string | undefined {
  const text = typeof value === 'number' ? String(value) : value;
  return faultInText(text, '', longest) ? undefined : (text as string);
}

export const urlIn = (value: unknown): string | undefined =>
  faultInUrl(value, '') ? undefined : new URL(value as string).href;

export function jsonIn(text: string): Fields {
  try {
    return fieldsIn(JSON.parse(text));
  } catch {
    return {};
  }
}
