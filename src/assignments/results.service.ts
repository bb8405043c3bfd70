import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { gameCalled } from '../catalogue/catalogue.js';
import type { SummaryDto } from '../catalogue/play.dto.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { readRegister, registerPage } from '../classes/register.js';
import { assignmentSeen, assignmentTaught, type OwnAssignment } from './roles.js';
import type { LeaderboardDto, MyStandingDto } from '../leaderboards/leaderboards.dto.js';
import { LeaderboardsService } from '../leaderboards/leaderboards.service.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import type { PageQueryDto } from '../platform/http/lists.dto.js';
import { Streams } from '../platform/http/streams.js';
import { setupOf } from './terms.js';
import type { CsvStyle } from './reports/csv.js';
import { resultsCsv } from './reports/results-file.js';
import type {
  AssignmentBoardQueryDto,
  AssignmentStandingQueryDto,
  MemberResultDto,
  MemberResultListDto,
  SnapshotDto,
} from './results.dto.js';
import { boardOf } from './contests/board.js';
import { resultsOf, summaryOf } from './results.js';

const SNAPSHOT_PAUSE_MS = 1000;

@Injectable()
export class ResultsService {
  constructor(
    private readonly db: Database,
    private readonly leaderboards: LeaderboardsService,
    private readonly solverQuota: SolverQuota,
    private readonly streams: Streams,
  ) {}

  async list(caller: PlayerOrSite, id: string, query: PageQueryDto): Promise<MemberResultListDto> {
    const assignment = await assignmentTaught(this.db, caller, id);
    const { items, nextCursor } = await registerPage(this.db, assignment.classId, query);
    return { items: await resultsOf(this.db, caller, assignment, items), nextCursor };
  }

  async csv(caller: PlayerOrSite, id: string, style: CsvStyle, withMarks: boolean): Promise<string> {
    const assignment = await assignmentTaught(this.db, caller, id);
    const more = [
      ...(caller.kind === 'site' ? (['externalId'] as const) : []),
      ...(withMarks ? (['mark'] as const) : []),
    ];
    return resultsCsv(await this.everyResult(caller, assignment), gameCalled(assignment.game), more, style);
  }

  async summary(caller: PlayerOrSite, id: string): Promise<SummaryDto> {
    return this.summarise(caller, await assignmentSeen(this.db, caller, id));
  }

  async leaderboard(caller: PlayerOrSite, id: string, query: AssignmentBoardQueryDto): Promise<LeaderboardDto> {
    const board = await boardOf(this.db, await assignmentSeen(this.db, caller, id), query.metric);
    return this.leaderboards.page(caller, board, query);
  }

  async standing(caller: PlayerOrSite, id: string, query: AssignmentStandingQueryDto): Promise<MyStandingDto> {
    const board = await boardOf(this.db, await assignmentSeen(this.db, caller, id), query.metric);
    return this.leaderboards.around(caller.id, board, query.around);
  }

  /** Looks again each second, and sends what has changed. A snapshot's id is its hash, so a resumed stream repeats nothing. */
  async stream(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    await assignmentTaught(this.db, caller, id);
    const stream = this.streams.start(caller, reply);
    let sent = lastEventId;
    void stream.repeat(SNAPSHOT_PAUSE_MS, async () => {
      const assignment = await assignmentTaught(this.db, caller, id);
      const snapshot: SnapshotDto = {
        results: await this.everyResult(caller, assignment),
        summary: await this.summarise(caller, assignment),
      };
      const fingerprint = hash('sha256', JSON.stringify(snapshot)).slice(0, 16);
      if (fingerprint !== sent) await stream.send(snapshot, (sent = fingerprint));
    });
  }

  private async everyResult(caller: PlayerOrSite, assignment: OwnAssignment): Promise<MemberResultDto[]> {
    return resultsOf(this.db, caller, assignment, await readRegister(this.db, assignment.classId));
  }

  private async summarise(caller: PlayerOrSite, assignment: OwnAssignment): Promise<SummaryDto> {
    await this.solverQuota.admit(caller.id, setupOf(assignment));
    return summaryOf(this.db, caller, assignment);
  }
}
