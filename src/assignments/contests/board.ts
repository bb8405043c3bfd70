import { requireGame } from '../../catalogue/catalogue.js';
import { readRegister } from '../../classes/register.js';
import type { Metric } from '../../domain/game.js';
import type { Leaderboard } from '../../leaderboards/leaderboard.js';
import { checkMetric } from '../../leaderboards/leaderboards.service.js';
import type { Database } from '../../platform/database/database.js';
import type { OwnAssignment } from '../own-assignments.store.js';
import { getGamesForAMean } from './contest-terms.js';

/** Describes an assignment's leaderboard, by the metric that was asked for or else by the assignment's own. */
export async function describeLeaderboard(
  db: Database,
  assignment: OwnAssignment,
  asked?: Metric,
): Promise<Leaderboard> {
  const { id, classId, final } = assignment;
  const [game, metric] = [requireGame(assignment.game), asked ?? (assignment.metric as Metric)];
  checkMetric(game, metric);
  return {
    game,
    metric,
    source: { kind: 'assignment', assignmentId: id, gamesForAMean: getGamesForAMean(assignment) },
    entrants: await (final ? db.finalist.findMany({ where: { assignmentId: id } }) : readRegister(db, classId)),
    showsNamesInClass: assignment.class.shareNames || assignment.role === 'teacher',
    showsErrors: metric === 'average' || metric === 'decisions',
  };
}
