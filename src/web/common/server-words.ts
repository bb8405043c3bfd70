// The API words some refusals for a programmer, and gives no code by which to tell them apart. So these functions, and
// no others, read its English. What they do not recognise they show as it came.

import { worded } from './messages.js';

interface Fault {
  field: string;
  message: string;
}

export const refusalInWords = (detail: string): string =>
  detail
    .replace(/^(name|code|reference) (.*)/s, (_, field: 'name' | 'code' | 'reference', fault: string) =>
      worded(`page.refused.${field}`, { fault }),
    )
    .replace(/[^.?!]$/, '$&.');

/** `advice` says what the field must hold, for where the server says it in a programmer's terms. */
export function faultInWords({ field, message }: Fault, advice?: string): string {
  if (advice && (message.includes(field) || /[a-z][A-Z]/.test(message))) return advice;
  const plain = message.startsWith(`${field} `)
    ? worded('page.refused.field', { fault: message.slice(field.length + 1) })
    : message;
  return `${plain.replace(' of the schedule', '').replace('the schedule', 'these')}.`;
}

export const pupilFaultInWords = ({ message }: Fault): string => refusalInWords(message.replace(/^pupils\.\d+\./, ''));

export const listRefusalInWords = (refusal: string): string =>
  refusal.replace(/^pupils .* to (\d+) entries/, (_, most: string) => worded('page.refused.long-list', { most }));
