import { gameCalled } from '../../catalogue/catalogue.js';
import { readRegister } from '../../classes/register.js';
import type { Metric } from '../../domain/game.js';
import { isMean, lowIsGood } from '../../domain/marks.js';
import { Prisma } from '../../generated/prisma/client.js';
import { checkMetric, type Leaderboard } from '../../leaderboards/leaderboards.service.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import type { Database } from '../../platform/database/database.js';
import { markBy } from '../attempts.js';
import type { OwnAssignment } from '../own-assignments.store.js';
import { gamesForAMean } from './contest-terms.js';

/** Works out from the attempts what `standings` keeps for a preset's board. */
export async function boardOf(
  db: Database,
  caller: PlayerOrSite,
  assignment: OwnAssignment,
  asked?: Metric,
): Promise<Leaderboard> {
  const { id, classId, final } = assignment;
  const [game, metric] = [gameCalled(assignment.game), asked ?? (assignment.metric as Metric)];
  checkMetric(game, metric);
  const lowFirst = lowIsGood(game, metric) ? markBy(metric) : Prisma.sql`0 - ${markBy(metric)}`;
  // Added in one order, so that the last digit, and so each tie, is the same at every reading.
  const sum = Prisma.sql`sum(value ORDER BY value)`;
  const sort = isMean(metric)
    ? Prisma.sql`CASE WHEN count(*) >= ${gamesForAMean(assignment)} THEN ${sum} / count(*) END`
    : Prisma.sql`sort_of(${metric}::text, count(*)::int, min(value), ${sum})`;
  return {
    game,
    metric,
    rows: Prisma.sql`
      SELECT ${sort} AS sort, player_id, count(*)::int AS games,
        stddev_samp(value ORDER BY value) / sqrt(count(*)) AS error
      FROM (SELECT player_id, ${lowFirst} AS value FROM attempts WHERE assignment_id = ${id}::uuid) AS marked
      WHERE value IS NOT NULL GROUP BY player_id`,
    entrants: await (final ? db.finalist.findMany({ where: { assignmentId: id } }) : readRegister(db, classId)),
    showsNamesInClass: assignment.class.shareNames || assignment.role === 'teacher',
    sessions: Prisma.sql`
      SELECT DISTINCT session_id AS id, (SELECT status FROM sessions WHERE id = session_id)
      FROM attempts WHERE assignment_id = ${id}::uuid AND finished_at IS NULL`,
    showsErrors: metric === 'average' || metric === 'decisions',
  };
}
