// A register may hold medical notes and addresses, so it is never stored. Only what Add would send outlasts a reload.

import { buildRows, parseSheet, type Choices, type Pupil, type Row } from './class-list.js';

export interface ListDraft extends Choices {
  text: string;
  oneEach?: boolean;
}

export interface SavedPupil extends Pupil {
  /** How many members looked like this pupil when the row was ticked. If more do now, the tick lapses. */
  similarCount: number;
}

export const toSavedPupil = ({ name, reference, similar }: Row): SavedPupil => ({
  name,
  reference,
  similarCount: similar.length,
});

/** A list that adds exactly these pupils. */
export function restoreList(pupils: SavedPupil[]): ListDraft {
  // The text must not be split or joined anew. The corrections hold each name as it was.
  const toCell = (name: string): string => name.replace(/[\s\p{C}",;|<>]+/gu, ' ').trim() || '?';
  const text = pupils.map(({ name, reference }) => [toCell(name), reference].filter(Boolean).join('\t')).join('\n');
  const keys = buildRows(parseSheet(text, false)).map(({ key }) => key);
  return {
    text,
    oneEach: pupils.length ? false : undefined,
    uses: pupils.length ? ['whole', 'reference'] : undefined,
    corrections: Object.fromEntries(keys.map((key, at) => [key, pupils[at]!.name])),
    ticks: Object.fromEntries(keys.map((key, at) => [`${pupils[at]!.similarCount} ${key}`, true])),
    confirmed: { names: [] },
  };
}
