import { Controller, Get, Headers, Query, Res } from '@nestjs/common';
import { ApiExtraModels, ApiHeader, ApiOkResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { SummaryDto } from '../catalogue/play.dto.js';
import { LeaderboardDto } from '../leaderboards/leaderboards.dto.js';
import { Access, Who } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Streamed } from '../platform/http/streams.js';
import { csvAsked } from './csv.js';
import { AssignmentBoardQueryDto, MemberResultListDto, SnapshotDto } from './results.dto.js';
import { ResultsService } from './results.service.js';

@ApiTags('Assignments')
@Controller('v1/assignments/:id')
@Access('player', 'site')
export class ResultsController {
  constructor(private readonly results: ResultsService) {}

  /**
   * List every member's results, for the teacher
   * @remarks With `Accept: text/csv`, all rows come as one file for a spreadsheet. There, a name or `externalId`
   * that could be read as a formula gains an apostrophe, so programs should read the JSON.
   */
  @Get('results')
  @ApiExtraModels(MemberResultListDto)
  @ApiOkResponse({
    content: {
      'application/json': { schema: { $ref: getSchemaPath(MemberResultListDto) } },
      'text/csv': { schema: { type: 'string' } },
    },
  })
  async listResults(
    @Who() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() query: PageQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MemberResultListDto | string> {
    const asked = csvAsked(reply.request.headers.accept);
    if (!asked) return this.results.list(caller, id, query);
    const csv = await this.results.csv(caller, id, asked.header);
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment; filename="results.csv"');
    return csv;
  }

  /** Read the class's pooled play, beside the exact probabilities */
  @Get('summary')
  getSummary(@Who() caller: PlayerOrSite, @Id('assignment') id: string): Promise<SummaryDto> {
    return this.results.summary(caller, id);
  }

  /** Read an assignment's leaderboard, with the names in class */
  @Get('leaderboard')
  getAssignmentLeaderboard(
    @Who() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Query() query: AssignmentBoardQueryDto,
  ): Promise<LeaderboardDto> {
    return this.results.leaderboard(caller, id, query);
  }

  /** Watch results and summary change, at most once a second, for the teacher */
  @Get('stream')
  @ApiHeader({ name: 'last-event-id', required: false, description: 'The id of the last snapshot that you have.' })
  @Streamed(SnapshotDto)
  streamResults(
    @Who() caller: PlayerOrSite,
    @Id('assignment') id: string,
    @Res() reply: FastifyReply,
    @Headers('last-event-id') lastEventId?: string,
  ): Promise<void> {
    return this.results.stream(caller, id, lastEventId, reply);
  }
}
