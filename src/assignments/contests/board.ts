import { gameCalled } from '../../catalogue/catalogue.js';
import { readRegister } from '../../classes/register.js';
import { seesNamesInClass } from '../../classes/roles.js';
import type { Metric } from '../../domain/game.js';
import type { Leaderboard } from '../../leaderboards/leaderboard.js';
import { checkMetric } from '../../leaderboards/leaderboards.service.js';
import type { Database } from '../../platform/database/database.js';
import type { OwnAssignment } from '../roles.js';
import { gamesForAMean } from './contest-terms.js';

/** Describes an assignment's leaderboard, by the metric that was asked for or else by the assignment's own. */
export async function boardOf(db: Database, assignment: OwnAssignment, asked?: Metric): Promise<Leaderboard> {
  const { id, classId, final } = assignment;
  const [game, metric] = [gameCalled(assignment.game), asked ?? (assignment.metric as Metric)];
  checkMetric(game, metric);
  const ownClass = await db.class.findUnique({ where: { id: classId }, select: { shareNames: true } });
  return {
    game,
    metric,
    source: { kind: 'assignment', assignmentId: id, gamesForAMean: gamesForAMean(assignment) },
    entrants: await (final ? db.finalist.findMany({ where: { assignmentId: id } }) : readRegister(db, classId)),
    showsNamesInClass: seesNamesInClass({ ...assignment.class, shareNames: ownClass?.shareNames ?? false }),
    showsErrors: metric === 'average' || metric === 'decisions',
  };
}
