import { api, must, readAllPages, type Schemas } from '../common/api.js';
import { readClasses } from '../common/reads.js';
import { isHidingTheory } from './hidden-theory.js';

/** The newest first, and the archived ones last. */
export const readJoinedClasses = async (): Promise<Schemas['Class'][]> =>
  (await Promise.all([readClasses('member', false), readClasses('member', true)])).flat();

/** The assignments of these classes, the soonest deadline first. The server also lists those of classes that the pupil teaches. */
export async function readHomework(
  classes: Schemas['Class'][],
  filter: { stage?: 'open'; archived?: boolean },
): Promise<Schemas['Assignment'][]> {
  const ids = classes.flatMap(({ id, archived }) => (archived === Boolean(filter.archived) ? id : []));
  if (!ids.length) return [];
  const all = await readAllPages((page) =>
    must(api.GET('/v1/assignments', { params: { query: { ...page, ...filter } } })),
  );
  return all.filter(({ classId }) => ids.includes(classId));
}

/** A pupil's classes, and the title of any assignment that is keeping the theory from them. */
export async function loadClasses(): Promise<{ joined: Schemas['Class'][]; theoryHiddenBy?: string }> {
  const joined = await readJoinedClasses();
  const open = await readHomework(joined, { stage: 'open' });
  return { joined, theoryHiddenBy: open.find(isHidingTheory)?.title };
}
