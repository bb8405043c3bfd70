import { api, readAllPages, must, type Schemas } from './api.js';
import { getCurrencyQuery } from './currency.js';
import { useLoad, type Loaded } from './hooks.js';
import { writer } from './messages.js';

export const readGames = async (): Promise<Schemas['Game'][]> =>
  (await must(api.GET('/v1/games', { params: { query: getCurrencyQuery() } }))).items;

export const useGames = (): Loaded<Schemas['Game'][]> => useLoad(readGames, [], { reloadOn: writer.value });

export const readAssignment = (id: string): Promise<Schemas['Assignment']> =>
  must(api.GET('/v1/assignments/{id}', { params: { path: { id } } }));

/** The caller's classes, or else their archived ones, newest first. */
export const readClasses = async (role: 'teacher' | 'member', archived: boolean): Promise<Schemas['Class'][]> => {
  const all = await readAllPages((page) => must(api.GET('/v1/classes', { params: { query: { ...page, archived } } })));
  return all.filter((own) => own.role === role);
};

export const readSession = (id: string): Promise<Schemas['Session']> =>
  must(api.GET('/v1/sessions/{id}', { params: { path: { id } } }));

/** An assignment's answers, oldest first. A pupil is given only their own. */
export const readAnswers = (
  id: string,
  filter?: { playerId?: string; questionId?: string },
): Promise<Schemas['Answer'][]> =>
  readAllPages((page) =>
    must(api.GET('/v1/assignments/{id}/answers', { params: { path: { id }, query: { ...page, ...filter } } })),
  );
