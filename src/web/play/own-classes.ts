import { type Schemas } from '../common/api.js';
import { readAssignments, readClasses } from '../common/reads.js';

/** The newest first, and the archived ones last. */
export const classesJoined = async (): Promise<Schemas['Class'][]> =>
  (await Promise.all([readClasses('member', false), readClasses('member', true)])).flat();

/** A pupil's classes, and whether a teacher is keeping the theory from them. It counts only while answers can be given. */
export async function loadClasses(): Promise<{ joined: Schemas['Class'][]; hidesTheory: boolean }> {
  const joined = await classesJoined();
  const set = await Promise.all(joined.filter(({ archived }) => !archived).map(({ id }) => readAssignments(id)));
  return { joined, hidesTheory: set.flat().some(({ stage, showTheory }) => stage === 'open' && !showTheory) };
}
