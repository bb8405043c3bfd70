import type { Schemas } from '../common/api.js';
import type { Setting } from '../games/board.js';
import { pagesOf } from '../games/registry.js';

/** Which of the leaderboards that the pages show a game enters, if any. */
export function boardEntered(
  { rules, seats, unrankedReasons }: Setting,
  { id }: Schemas['Game'],
): 'best' | 'wins' | undefined {
  if (unrankedReasons.length) return undefined;
  if (pagesOf(id).scoresCompare?.(rules, seats.length) ?? true) return 'best';
  return seats.filter(({ kind }) => kind !== 'bot').length > 1 ? 'wins' : undefined;
}
