import { api, must, type Schemas } from '../../common/api.js';
import { findSession } from '../own-sessions.js';

/** Names a daily challenge in the API's paths. */
export interface DailyPath {
  game: Schemas['Game']['id'];
  preset: string;
}

/** The game whose challenge is offered where no link or host names one. */
export const findDailyGame = (games: Schemas['Game'][]): Schemas['Game'] | undefined =>
  games.find(({ hasDice }) => hasDice);

export const readOwnDay = (path: DailyPath): Promise<Schemas['MyDaily']> =>
  must(api.GET('/v1/daily/{game}/{preset}/me', { params: { path } }));

/** Today's date and the player's streak, with their game if they have begun it. */
export async function readOwnTry(path: DailyPath): Promise<{ day: Schemas['MyDaily']; session?: Schemas['Session'] }> {
  const day = await readOwnDay(path);
  const session = await findSession(day.sessionId ?? undefined);
  return { day, session };
}
