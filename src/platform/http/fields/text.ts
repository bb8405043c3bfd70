import { applyDecorators } from '@nestjs/common';
import { say, type Sentence, type Value } from '../../../domain/sentence.js';
import { normaliseCode } from '../../access/secrets.js';
import { CheckField, TransformText } from './common.js';

export function findTextFault(value: unknown, field: Value, longest: number): Sentence | undefined {
  if (typeof value !== 'string') return say('field.text', { field });
  if (/\p{Cc}/u.test(value)) return say('field.control-characters', { field });
  if (!value.isWellFormed()) return say('field.unicode', { field });
  if (!value || [...value].length > longest) return say('field.length', { field, longest });
}

export const Text = (maxLength: number): PropertyDecorator =>
  CheckField((value, field) => findTextFault(value, field, maxLength), { type: 'string', minLength: 1, maxLength });

/** Spaces, with the invisible ones that come along in a paste. The look-behind keeps the search linear. */
const EDGES = /^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g;

export const normaliseName = (typed: string): string => typed.replace(EDGES, '').normalize('NFC');

export function findNameFault(value: unknown, field: Value, longest = 40): Sentence | undefined {
  const fault = findTextFault(value, field, longest);
  if (fault) return fault;
  // Line separators and direction overrides would garble the text around the name.
  if (/[\u2028-\u202e\u2066-\u2069]/.test(value as string)) return say('field.control-characters', { field });
  if (!/[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800]/u.test(value as string))
    return say('field.invisible', { field });
}

export const Name = (maxLength = 40): PropertyDecorator =>
  applyDecorators(
    TransformText(normaliseName),
    CheckField((value, field) => findNameFault(value, field, maxLength), { type: 'string', minLength: 1, maxLength }),
  );

/** Like `findTextFault`, but allows line breaks. */
export const findMultilineFault = (value: unknown, field: Value, longest: number): Sentence | undefined =>
  findTextFault(typeof value === 'string' ? value.replace(/[\t\n\r]/g, ' ') : value, field, longest);

/** Plain text that may have lines. A blank is null. */
export const Lines = (maxLength: number): PropertyDecorator =>
  applyDecorators(
    TransformText((typed) => normaliseName(typed).replace(/\r\n?/g, '\n') || null),
    CheckField((value, field) => findMultilineFault(value, field, maxLength), { type: 'string', maxLength }),
  );

export const Code = (): PropertyDecorator => applyDecorators(TransformText(normaliseCode), Text(100));

const LONGEST_URL = 2000;

export function findUrlFault(value: unknown, field: Value): Sentence | undefined {
  const fault = findTextFault(value, field, LONGEST_URL);
  if (fault) return fault;
  const url = URL.canParse(value as string) ? new URL(value as string) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return say('field.url', { field });
  if (url.username || url.password) return say('field.url-password', { field });
}

export const WebAddress = (): PropertyDecorator =>
  applyDecorators(
    TransformText((typed) =>
      URL.canParse(normaliseName(typed)) ? new URL(normaliseName(typed)).href : normaliseName(typed),
    ),
    CheckField(findUrlFault, { type: 'string', format: 'uri', maxLength: LONGEST_URL }),
  );
