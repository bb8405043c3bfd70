import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import { api, readAllPages, must, type Schemas } from '../../common/api.js';
import { LIVE } from '../queries.js';

export const readMembers = (id: string): Promise<Schemas['Member'][]> =>
  readAllPages((query) => must(api.GET('/v1/classes/{id}/members', { params: { path: { id }, query } })));

/** A class's members, kept up to date as they join. */
export const useMembers = (id: string): UseQueryResult<Schemas['Member'][]> =>
  useQuery({ queryKey: ['class', id, 'members'], queryFn: () => readMembers(id), ...LIVE });

/** The other classes that a pupil, whom this class made, has been moved up into. */
export const readEnrolments = (id: string, playerId: string): Promise<Schemas['Enrolment'][]> =>
  readAllPages((query) =>
    must(api.GET('/v1/classes/{id}/members/{playerId}/enrolments', { params: { path: { id, playerId }, query } })),
  );

/** How many more classes hold the pupil, beyond those enrolments. */
export async function countUnlistedClasses(id: string, playerId: string): Promise<number> {
  const params = { path: { id, playerId }, query: { limit: 1 } };
  return (await must(api.GET('/v1/classes/{id}/members/{playerId}/enrolments', { params }))).unlistedClasses;
}

export const readRemoved = (id: string): Promise<Schemas['RemovedMember'][]> =>
  readAllPages((query) => must(api.GET('/v1/classes/{id}/removed-members', { params: { path: { id }, query } })));

export const restoreMember = (id: string, playerId: string): Promise<unknown> =>
  must(api.POST('/v1/classes/{id}/removed-members/{playerId}/restore', { params: { path: { id, playerId } } }));

export const removeMember = (id: string, playerId: string, erase = false): Promise<unknown> =>
  must(api.DELETE('/v1/classes/{id}/members/{playerId}', { params: { path: { id, playerId }, query: { erase } } }));

export const listPlayerIds = (members: { playerId: string }[]): string[] => members.map(({ playerId }) => playerId);

/** The props of a dialog that does one thing for many pupils. */
export interface PupilsDialogProps {
  classId: string;
  pupils: Schemas['Member'][];
  onClose: () => void;
}
