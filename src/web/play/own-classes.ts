import { api, everyItem, must, type Schemas } from '../common/api.js';
import { readAssignments } from '../common/reads.js';

const classesWhere = (archived: boolean): Promise<Schemas['Class'][]> =>
  everyItem((page) => must(api.GET('/v1/classes', { params: { query: { ...page, archived } } })));

/** The newest first, and the archived ones last. */
export const classesJoined = async (): Promise<Schemas['Class'][]> =>
  (await Promise.all([false, true].map(classesWhere))).flat().filter(({ role }) => role === 'member');

/** A pupil's classes, and whether a teacher is keeping the theory from them. It counts only while answers can be given. */
export async function schooling(): Promise<{ joined: Schemas['Class'][]; hidesTheory: boolean }> {
  const joined = await classesJoined();
  const set = await Promise.all(joined.filter(({ archived }) => !archived).map(({ id }) => readAssignments(id)));
  return { joined, hidesTheory: set.flat().some(({ stage, showTheory }) => stage === 'open' && !showTheory) };
}
