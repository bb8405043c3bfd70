import { api, everyItem, must, type Schemas } from '../common/api.js';
import { useEvery, useLoad, type Loaded } from '../common/hooks.js';

/** A class's members, kept up to date as they join. */
export function useMembers(id: string): Loaded<Schemas['Member'][]> {
  const members = useLoad(
    () => everyItem((query) => must(api.GET('/v1/classes/{id}/members', { params: { path: { id }, query } }))),
    [id],
  );
  useEvery(3000, members.reload);
  return members;
}
