import { api, everyItem, must, type Schemas } from './api.js';
import { useLoad, type Loaded } from './hooks.js';

export const useAssignments = (id: string): Loaded<Schemas['Assignment'][]> =>
  useLoad(
    () => everyItem((query) => must(api.GET('/v1/classes/{id}/assignments', { params: { path: { id }, query } }))),
    [id],
  );
