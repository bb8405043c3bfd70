import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { gameCalled } from '../catalogue/catalogue.js';
import type { SummaryDto } from '../catalogue/play.dto.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { teaches } from '../classes/roles.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { pooledAnswers } from './lessons/pooled-answers.js';
import { seesTheory, type OwnAssignment } from './roles.js';
import { setupOf } from './terms.js';

/** A pupil's finished games. The stamp says how many there were, and when the last ended. */
interface Finished {
  stamp: string;
  tallies: object[];
}

interface PupilRow {
  playerId: string;
  stamp: string;
  /** Null where the stamp is the one that was known. */
  finished: (object | null)[] | null;
  unfinished: (object | null)[] | null;
}

const MOST_TALLIES_KEPT = 50_000;

/** Pools the play of a class's present members, unfinished games included. */
@Injectable()
export class Summaries {
  /** By assignment and pupil. The whole class shares them, and every reading checks them against the database. */
  private readonly kept = new LRUCache<string, Map<string, Finished>>({
    ttl: 600_000,
    ttlAutopurge: true,
    maxSize: MOST_TALLIES_KEPT,
    sizeCalculation: (pupils) => [...pupils.values()].reduce((size, { tallies }) => size + 1 + tallies.length, 1),
  });

  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
  ) {}

  async of(
    caller: PlayerOrSite,
    assignment: OwnAssignment,
    options: { withWrittenAnswers: boolean },
  ): Promise<SummaryDto> {
    const setup = setupOf(assignment);
    await this.solverQuota.admit(caller.id, setup);
    const byPupil = await this.talliesOf(assignment);
    const mine = byPupil.get(caller.id) ?? [];
    // With the same dice, a classmate's rolls would be one's own.
    const onlyOwn = assignment.sameDice && !assignment.final && !teaches(caller, assignment.class);
    const all = onlyOwn ? mine : [...byPupil.values()].flat();
    return {
      game: assignment.game,
      ...setup.game.pooling.summarise(assignment.rules as object, { all, mine }, seesTheory(caller, assignment)),
      questions: await pooledAnswers(this.db, caller, assignment, options),
    };
  }

  private async talliesOf({ id, classId, game }: OwnAssignment): Promise<Map<string, object[]>> {
    const known = this.kept.get(id) ?? new Map<string, Finished>();
    const stamps = JSON.stringify(Object.fromEntries([...known].map(([playerId, { stamp }]) => [playerId, stamp])));
    const rows = await this.db.$queryRaw<PupilRow[]>`
      SELECT player_id AS "playerId", stamp,
        CASE WHEN stamp IS DISTINCT FROM ${stamps}::jsonb ->> player_id::text THEN (
          SELECT coalesce(json_agg((SELECT tallies -> seat FROM sessions WHERE id = session_id)), '[]') FROM attempts
          WHERE assignment_id = ${id}::uuid AND player_id = pupil.player_id AND finished_at IS NOT NULL
        ) END AS finished,
        unfinished
      FROM (
        SELECT player_id, concat(count(finished_at), ' ', max(finished_at)) AS stamp,
          json_agg((SELECT tallies -> seat FROM sessions WHERE id = session_id)) FILTER (WHERE finished_at IS NULL) AS unfinished
        FROM attempts WHERE assignment_id = ${id}::uuid GROUP BY player_id
      ) AS pupil
      WHERE player_id IN (SELECT player_id FROM members WHERE class_id = ${classId}::uuid)`;

    const { pooling } = gameCalled(game);
    const merged = (tallies: object[]): object[] => (pooling.merge ? [pooling.merge(tallies)] : tallies);
    const now = new Map(
      rows.map(({ playerId, stamp, finished }) => [
        playerId,
        finished ? { stamp, tallies: merged(counted(finished)) } : known.get(playerId)!,
      ]),
    );
    this.kept.set(id, now);
    return new Map(rows.map((row) => [row.playerId, [...now.get(row.playerId)!.tallies, ...counted(row.unfinished)]]));
  }
}

/** A tally is null until there is something to count. */
const counted = (tallies: (object | null)[] | null): object[] => tallies?.filter((tally) => tally !== null) ?? [];
