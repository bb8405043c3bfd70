import { api, everyItem, must, type Schemas } from '../common/api.js';

const classesWhere = (archived: boolean): Promise<Schemas['Class'][]> =>
  everyItem((page) => must(api.GET('/v1/classes', { params: { query: { ...page, archived } } })));

/** The newest first, and the archived ones last. */
export const classesJoined = async (): Promise<Schemas['Class'][]> =>
  (await Promise.all([false, true].map(classesWhere))).flat().filter(({ role }) => role === 'member');
