import { Injectable } from '@nestjs/common';
import { LeaderboardsService } from '../../leaderboards/leaderboards.service.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { createSnapshot } from '../../platform/http/snapshot-follower.js';
import { describeLeaderboard } from '../contests/board.js';
import { toPaceDto } from '../pace/pace.js';
import type { MemberSnapshotDto, SnapshotDto } from '../results.dto.js';
import { readAllResults } from '../results.js';
import { requireAssignmentAccess, requireAssignmentTeacher } from '../roles.js';
import { findStage } from '../availability.js';
import { Summaries } from '../summaries.js';
import { readOwnFingerprints } from './fingerprints.store.js';

const LEADERBOARD_ROWS = 10;

export type MemberView = Omit<MemberSnapshotDto, 'pace' | 'classGameId'>;

/** Reads what an assignment's streams send. */
@Injectable()
export class Snapshots {
  constructor(
    private readonly db: Database,
    private readonly summaries: Summaries,
    private readonly leaderboards: LeaderboardsService,
  ) {}

  /** It depends only on the kind of caller: every teacher sees the same, and a site's key also sees `externalId`s. */
  async readForTeacher(caller: PlayerOrSite, assignmentId: string): Promise<SnapshotDto> {
    const assignment = await requireAssignmentTeacher(this.db, caller, assignmentId);
    const [results, summary] = await Promise.all([
      readAllResults(this.db, caller, assignment),
      // A message follows every roll, and a class's written answers can run to megabytes.
      this.summaries.read(caller, assignment, { withWrittenAnswers: false }),
    ]);
    return { pace: toPaceDto(assignment), classGameId: assignment.classGameId, results, summary };
  }

  /** One view for each of these members, in their order, from one read of the class's work. */
  async readForMembers(members: PlayerOrSite[], assignmentId: string): Promise<MemberView[]> {
    const first = members[0]!;
    // If the first has just become a teacher, their classmates must still get only what a pupil may see.
    const assignment = { ...(await requireAssignmentAccess(this.db, first, assignmentId)), role: 'pupil' as const };
    const [summarise, leaderboard, ownFingerprints] = await Promise.all([
      this.summaries.readForEach(first, assignment, { withWrittenAnswers: false }),
      describeLeaderboard(this.db, assignment).then((board) =>
        this.leaderboards.readPage(first, board, { limit: LEADERBOARD_ROWS }),
      ),
      readOwnFingerprints(
        this.db,
        assignmentId,
        members.map(({ id }) => id),
      ),
    ]);
    const sharedInputs = [
      assignment.version,
      assignment.final,
      assignment.class,
      findStage(assignment, assignment.class.archived),
    ];
    return members.map(({ id }) => ({
      summary: summarise(id),
      leaderboard,
      progressTag: createSnapshot([sharedInputs, ownFingerprints.get(id)]).id,
    }));
  }
}
