import { api, ignoreNotFound, must, type Schemas } from '../common/api.js';
import { readSession } from '../common/reads.js';

type Sessions = Promise<Schemas['Session'][]>;

/** A match has a view of its own, where it cannot be given up for a new game. */
export const isMatch = ({ unrankedReasons }: Schemas['Session']): boolean => unrankedReasons.includes('match');

/** These games have views of their own, so neither free play nor a teacher's preview may carry one on. */
const PLAYED_ELSEWHERE = ['class-game', 'daily', 'match'];

async function listOwn(query: { unfinished?: boolean; assignmentId?: string; limit: number }): Sessions {
  const { items } = await must(api.GET('/v1/sessions', { params: { query } }));
  return items.filter(({ unrankedReasons }) => !unrankedReasons.some((reason) => PLAYED_ELSEWHERE.includes(reason)));
}

/** The newest hundred. */
export const readUnfinishedSessions = (): Sessions => listOwn({ unfinished: true, limit: 100 });

export const readLastAttempt = (assignmentId: string): Sessions => listOwn({ assignmentId, limit: 1 });

/** Undefined if the id is missing or wrong. */
export const findSession = async (id?: string): Promise<Schemas['Session'] | undefined> =>
  id ? readSession(id).catch(ignoreNotFound) : undefined;
