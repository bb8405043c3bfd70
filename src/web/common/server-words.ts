// The API calls a field by its own name, which is the same in every language. A person is given words in its place.

import { t } from './messages.js';

export interface Fault {
  field: string;
  message: string;
}

const LABELLED = ['name', 'code', 'reference'] as const;

const getLastPart = (field: string): string => field.split('.').at(-1)!;

/** Further on in a sentence, a name such as `open` may be an ordinary word, unless it is isolated as foreign text is. */
function withLabel({ field, message }: Fault): string {
  const labelled = LABELLED.find((name) => name === getLastPart(field));
  const label = t(`page.field.${labelled ?? 'other'}`);
  const name = [field, getLastPart(field)].find((name) => message.startsWith(`${name} `));
  if (name) return label[0]!.toUpperCase() + label.slice(1) + message.slice(name.length);
  return message.replace(`\u2068${field}\u2069`, label).replace(`\u2068${getLastPart(field)}\u2069`, label);
}

const withFullStop = (text: string): string => text.replace(/[^.?!؟]$/, '$&.');

/** For a refusal that is shown away from its field, which must therefore be named. */
export function describeRefusal(detail: string, faults: Fault[] = []): string {
  const field = LABELLED.find((name) => name === faults[0]?.field);
  return withFullStop(field ? withLabel({ field, message: detail }) : detail);
}

/** Such as `closesAt`, which is no word in any language. */
export const hasCamelCase = (text: string): boolean => /[a-z][A-Z]/.test(text);

const namesAField = (fault: Fault): boolean =>
  fault.message.includes(fault.field) || hasCamelCase(fault.message) || withLabel(fault) !== fault.message;

/** For beside a field. `advice` says what it must hold, for where the server names fields as a program does. */
export const describeFault = (fault: Fault, advice?: string): string =>
  advice && namesAField(fault) ? advice : withFullStop(withLabel(fault));
