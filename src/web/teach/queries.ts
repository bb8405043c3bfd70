// What more than one of the teacher's views reads. `providers.tsx` says when the cache is refreshed.

import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import { me } from '../common/account.js';
import { api, must, readAllPages, type Schemas } from '../common/api.js';
import { readAnswers, readAssignment, readClasses, readGames } from '../common/reads.js';

/** Options for what pupils, colleagues or another tab may change at any moment. A hidden tab does not ask. */
export const LIVE = { refetchInterval: 3000 };

/** Options for what must never be shown from the cache, because the teacher is about to act on it. */
export const UNCACHED = { ...LIVE, gcTime: 0 };

export const useGames = (): UseQueryResult<Schemas['Game'][]> =>
  useQuery({ queryKey: ['games'], queryFn: readGames, staleTime: Infinity });

export const useTaughtClasses = ({ archived = false } = {}): UseQueryResult<Schemas['Class'][]> =>
  useQuery({
    queryKey: ['classes', { archived }],
    queryFn: () => readClasses('teacher', archived),
    enabled: Boolean(me.value),
    ...LIVE,
  });

export const useClass = (id: string): UseQueryResult<Schemas['Class']> =>
  useQuery({
    queryKey: ['class', id],
    queryFn: () => must(api.GET('/v1/classes/{id}', { params: { path: { id } } })),
    ...LIVE,
  });

export const readAssignments = (id: string): Promise<Schemas['Assignment'][]> =>
  readAllPages((query) => must(api.GET('/v1/classes/{id}/assignments', { params: { path: { id }, query } })));

export const useAssignments = (classId: string): UseQueryResult<Schemas['Assignment'][]> =>
  useQuery({ queryKey: ['class', classId, 'assignments'], queryFn: () => readAssignments(classId), ...LIVE });

export const useAssignment = (id: string): UseQueryResult<Schemas['Assignment']> =>
  useQuery({ queryKey: ['assignment', id], queryFn: () => readAssignment(id), ...LIVE });

/** One pupil's answers, or the class's to one question, oldest first. */
export const useAnswers = (
  id: string,
  filter: { playerId: string } | { questionId: string },
): UseQueryResult<Schemas['Answer'][]> =>
  useQuery({ queryKey: ['assignment', id, 'answers', filter], queryFn: () => readAnswers(id, filter), ...LIVE });

export const useStandings = ({ id, metric, final }: Schemas['Assignment']): UseQueryResult<Schemas['Standing'][]> =>
  useQuery({
    queryKey: ['assignment', id, 'leaderboard', { metric, final }],
    queryFn: () =>
      readAllPages((page) =>
        must(api.GET('/v1/assignments/{id}/leaderboard', { params: { path: { id }, query: { ...page, metric } } })),
      ),
    ...LIVE,
  });

/** Every game is played through again for this, so it is read only when asked for. */
export const useInsights = (id: string): UseQueryResult<Schemas['Insights']> =>
  useQuery({
    queryKey: ['assignment', id, 'insights'],
    queryFn: () => must(api.GET('/v1/assignments/{id}/insights', { params: { path: { id } } })),
    refetchOnWindowFocus: false,
    meta: { refreshesOnRequest: true },
  });

export type Gradebook = Omit<Schemas['Gradebook'], 'nextCursor'>;

async function readGradebook(id: string): Promise<Gradebook> {
  let assignments: Gradebook['assignments'] = [];
  const items = await readAllPages(async (query) => {
    const page = (await must(
      api.GET('/v1/classes/{id}/gradebook', { params: { path: { id }, query } }),
    )) as Schemas['Gradebook'];
    assignments = page.assignments;
    return page;
  });
  return { assignments, items };
}

/** A year's marks take the server longer to work out, so they are asked for less often. */
export const useGradebook = (classId: string): UseQueryResult<Gradebook> =>
  useQuery({
    queryKey: ['class', classId, 'gradebook'],
    queryFn: () => readGradebook(classId),
    refetchInterval: 10_000,
  });
