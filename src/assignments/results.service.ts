import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { requireGame } from '../catalogue/catalogue.js';
import type { SummaryDto } from '../catalogue/play.dto.js';
import { readRegisterPage } from '../classes/register.js';
import { requireAssignmentAccess, requireAssignmentTeacher } from './roles.js';
import type { LeaderboardDto, MyStandingDto } from '../leaderboards/leaderboards.dto.js';
import { LeaderboardsService } from '../leaderboards/leaderboards.service.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import type { PageQueryDto } from '../platform/http/lists.dto.js';
import { Streams } from '../platform/http/streams.js';
import type { CsvStyle } from './reports/csv.js';
import { formatResultsCsv } from './reports/results-file.js';
import type { AssignmentBoardQueryDto, AssignmentStandingQueryDto, MemberResultListDto } from './results.dto.js';
import { describeLeaderboard } from './contests/board.js';
import { readAllResults, readResults } from './results.js';
import { MemberStreams } from './streams/member-streams.js';
import { ResultsStreams } from './streams/results-streams.js';
import { Summaries } from './summaries.js';

@Injectable()
export class ResultsService {
  constructor(
    private readonly db: Database,
    private readonly leaderboards: LeaderboardsService,
    private readonly summaries: Summaries,
    private readonly streams: Streams,
    private readonly resultsStreams: ResultsStreams,
    private readonly memberStreams: MemberStreams,
  ) {}

  async follow(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    const assignment = await requireAssignmentAccess(this.db, caller, id);
    const stream = this.streams.start(caller, reply);
    if (assignment.role === 'teacher') this.resultsStreams.add(id, stream, lastEventId);
    else this.memberStreams.add(assignment, stream, lastEventId);
  }

  async list(caller: PlayerOrSite, id: string, query: PageQueryDto): Promise<MemberResultListDto> {
    const assignment = await requireAssignmentTeacher(this.db, caller, id);
    const { items, nextCursor } = await readRegisterPage(this.db, assignment.classId, query);
    return { items: await readResults(this.db, caller, assignment, items), nextCursor };
  }

  async formatCsv(caller: PlayerOrSite, id: string, style: CsvStyle): Promise<string> {
    const assignment = await requireAssignmentTeacher(this.db, caller, id);
    const results = await readAllResults(this.db, caller, assignment);
    return formatResultsCsv(results, requireGame(assignment.game), caller, style);
  }

  async readSummary(caller: PlayerOrSite, id: string): Promise<SummaryDto> {
    return this.summaries.read(caller, await requireAssignmentAccess(this.db, caller, id), {
      withWrittenAnswers: true,
    });
  }

  async readLeaderboard(caller: PlayerOrSite, id: string, query: AssignmentBoardQueryDto): Promise<LeaderboardDto> {
    const board = await describeLeaderboard(this.db, await requireAssignmentAccess(this.db, caller, id), query.metric);
    return this.leaderboards.readPage(caller, board, query);
  }

  async readStanding(caller: PlayerOrSite, id: string, query: AssignmentStandingQueryDto): Promise<MyStandingDto> {
    const board = await describeLeaderboard(this.db, await requireAssignmentAccess(this.db, caller, id), query.metric);
    return this.leaderboards.readStanding(caller.id, board, query.around);
  }
}
