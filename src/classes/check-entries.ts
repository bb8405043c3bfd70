import { say } from '../domain/sentence.js';
import type { FaultFinder } from '../platform/http/fields/common.js';
import { refuseFields } from '../platform/problem.js';

/** Refuses a request's list if any of its entries has a fault, and names every one that has. */
export function checkEntries(list: string, entries: string[], findFault: FaultFinder<string>): void {
  refuseFields(
    entries.flatMap((entry, index) => {
      const message = findFault(entry, say('field.entry', { number: index + 1, list }));
      return message ? { field: `${list}.${index}`, message } : [];
    }),
  );
}
