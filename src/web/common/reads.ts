import { api, everyItem, must, type Schemas } from './api.js';
import { inCurrency } from './currency.js';
import { useWorded, type Loaded } from './hooks.js';

export const readAssignments = (id: string): Promise<Schemas['Assignment'][]> =>
  everyItem((query) => must(api.GET('/v1/classes/{id}/assignments', { params: { path: { id }, query } })));

export const useAssignments = (id: string): Loaded<Schemas['Assignment'][]> =>
  useWorded(() => readAssignments(id), [id]);

export const useGames = (): Loaded<Schemas['Game'][]> =>
  useWorded(async () => (await must(api.GET('/v1/games', { params: { query: inCurrency() } }))).items, []);

export const readAssignment = (id: string): Promise<Schemas['Assignment']> =>
  must(api.GET('/v1/assignments/{id}', { params: { path: { id } } }));
