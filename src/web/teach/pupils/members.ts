import { api, everyItem, must, type Schemas } from '../../common/api.js';
import { useEvery, useLoad, type Loaded } from '../../common/hooks.js';

export const readMembers = (id: string): Promise<Schemas['Member'][]> =>
  everyItem((query) => must(api.GET('/v1/classes/{id}/members', { params: { path: { id }, query } })));

/** A class's members, kept up to date as they join. */
export function useMembers(id: string): Loaded<Schemas['Member'][]> {
  const members = useLoad(() => readMembers(id), [id]);
  useEvery(3000, members.reload);
  return members;
}

export const idsOf = (members: { playerId: string }[]): string[] => members.map(({ playerId }) => playerId);

/** The props of a dialog that does one thing for many pupils. */
export interface ForMany {
  classId: string;
  pupils: Schemas['Member'][];
  onClose: () => void;
}
