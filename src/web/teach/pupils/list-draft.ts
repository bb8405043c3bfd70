import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { onUserChange } from '../../common/account.js';
import { useDraft } from '../../common/drafts.js';
import type { Row } from './class-list.js';
import { restoreList, toSavedPupil, type ListDraft, type SavedPupil } from './saved-list.js';

/** Each class's list as it was pasted, in memory only, so that it outlasts a look at another part of the page. */
const pastedLists = signal<Record<string, ListDraft>>({});
onUserChange(() => (pastedLists.value = {}));

const useSavedPupils = (classId: string): [SavedPupil[], (pupils: SavedPupil[]) => void] =>
  useDraft<SavedPupil[]>(`pupils-to-add-${classId}`, []);

/** The list that is being checked. After a reload it is rebuilt from what `useSavePupils` kept. */
export function useListDraft(classId: string): [ListDraft, (draft: ListDraft) => void] {
  const [saved] = useSavedPupils(classId);
  const restored = useMemo(() => restoreList(saved), [classId]);
  return [
    pastedLists.value[classId] ?? restored,
    (draft) => (pastedLists.value = { ...pastedLists.peek(), [classId]: draft }),
  ];
}

/** Keeps these rows' names and references over a reload, and none of their other cells. */
export function useSavePupils(classId: string, rows: Row[]): void {
  const [, save] = useSavedPupils(classId);
  const pupils = rows.map(toSavedPupil);
  useLayoutEffect(() => save(pupils), [classId, JSON.stringify(pupils)]);
}
