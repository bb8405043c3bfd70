import { Controller, Get, Headers, Query, Req, Res, type StreamableFile } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SummaryDto } from '../catalogue/play.dto.js';
import { LeaderboardDto, MyStandingDto } from '../leaderboards/leaderboards.dto.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { Streamed } from '../platform/http/streams.js';
import { prefersCsv } from './reports/csv.js';
import { CsvOr, createDownload, parseCsvStyle } from './reports/download.js';
import { SheetQueryDto } from './reports/reports.dto.js';
import {
  AssignmentBoardQueryDto,
  AssignmentStandingQueryDto,
  MemberResultListDto,
  MemberSnapshotDto,
  SnapshotDto,
} from './results.dto.js';
import { ResultsService } from './results.service.js';

@ApiTags('Assignments')
@Controller('v1/assignments/:id')
export class ResultsController {
  constructor(private readonly results: ResultsService) {}

  /**
   * List every member's results, for the teacher
   * @remarks With `Accept: text/csv`, all rows come as one file for a spreadsheet. There, a name or `externalId` that
   * could be read as a formula gains an apostrophe, so programs should read the JSON. The columns are name, status,
   * attempts, best, average, latest, unit, accuracy, playerId, sessionIds, then externalId for a site's key, then
   * mark, namesake, reference and excused. `header=absent` in `Accept` leaves out the headings. The scores are those
   * that a leaderboard would take.
   */
  @Get('results')
  @Access('player', 'site')
  @CsvOr(MemberResultListDto)
  async listResults(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() query: SheetQueryDto,
    @Req() request: FastifyRequest,
  ): Promise<MemberResultListDto | StreamableFile> {
    if (!prefersCsv(request.headers.accept)) return this.results.list(caller, id, query);
    return createDownload('results', [await this.results.formatCsv(caller, id, parseCsvStyle(request, query.locale))]);
  }

  /**
   * Read the class's pooled play, beside the exact probabilities
   * @remarks A resigned turn and a bot's turn are left out. With `sameDice`, the class's `count` has each shared roll
   * once.
   */
  @Get('summary')
  @Access('player', 'site')
  getSummary(@CurrentCaller() caller: PlayerOrSite, @Id('assignment') id: string): Promise<SummaryDto> {
    return this.results.readSummary(caller, id);
  }

  /** Read an assignment's leaderboard. Members see names in class only if the class has `shareNames` */
  @Get('leaderboard')
  @Access('player', 'site')
  getAssignmentLeaderboard(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() query: AssignmentBoardQueryDto,
  ): Promise<LeaderboardDto> {
    return this.results.readLeaderboard(caller, id, query);
  }

  /** Find your row on an assignment's leaderboard, and the rows around it */
  @Get('leaderboard/me')
  @Access('player')
  getMyAssignmentStanding(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() query: AssignmentStandingQueryDto,
  ): Promise<MyStandingDto> {
    return this.results.readStanding(caller, id, query);
  }

  /**
   * Watch an assignment change
   * @remarks A teacher gets a `Snapshot` at most once a second. Written answers are counted there, but what they say
   * is left to `/summary` and `/answers`. A member gets a `MemberSnapshot` as soon as the pace changes, and otherwise at
   * most every few seconds.
   */
  @Get('stream')
  @Access('player', 'site')
  @ApiHeader({ name: 'last-event-id', required: false, description: 'The id of the last snapshot that you have.' })
  @Streamed(SnapshotDto, MemberSnapshotDto)
  streamResults(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Res() reply: FastifyReply,
    @Headers('last-event-id') lastEventId?: string,
  ): Promise<void> {
    return this.results.follow(caller, id, lastEventId, reply);
  }
}
