import { applyDecorators, Body, Controller, Get, Headers, HttpCode, Post, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiNoContentResponse, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { EventDto, MoveDto } from '../catalogue/play.dto.js';
import { listGameExamples } from '../catalogue/per-game.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Streamed } from '../platform/http/streams.js';
import { KeepsOwnRecord } from '../platform/idempotency/routes.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { AllHeaders, buildPlayResponse, ETAG_HEADER } from './play-response.js';
import { SessionStreams } from './following/session-streams.js';
import { EventListDto, PlayedDto, ResignationDto } from './sessions.dto.js';
import { PlayService, type ConditionalHeaders } from './play.service.js';
import { SessionsService } from './sessions.service.js';

const Plays = (): MethodDecorator =>
  applyDecorators(
    Access('player'),
    KeepsOwnRecord(),
    ApiHeader({ name: 'If-Match', required: false, description: 'Act only if the session still has this ETag.' }),
    ApiOkResponse({ type: PlayedDto, headers: ETAG_HEADER }),
    Refuses('illegal-move', 'session-finished', 'stale-version', 'paused'),
  );

@ApiTags('Sessions')
@Controller('v1/sessions/:id')
export class PlayController {
  constructor(
    private readonly play: PlayService,
    private readonly sessions: SessionsService,
    private readonly streams: SessionStreams,
  ) {}

  /**
   * Make a move
   * @remarks Post any entry of the session's `legalMoves`.
   */
  @Post('moves')
  @HttpCode(200)
  @Plays()
  @Examples(MoveDto, listGameExamples('move'))
  async makeMove(
    @CurrentCaller() caller: PlayerCaller,
    @Id('session') id: string,
    @Body() move: object,
    @AllHeaders() conditions: ConditionalHeaders,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PlayedDto> {
    return buildPlayResponse(reply, await this.play.move(caller, id, move, conditions));
  }

  /**
   * Resign a seat
   * @remarks A seat that has played its last turn keeps its score and can still win. Nothing changes, and `events` is empty.
   */
  @Post('resign')
  @HttpCode(200)
  @Plays()
  @Examples(ResignationDto, { 'Your only seat': {} })
  async resign(
    @CurrentCaller() caller: PlayerCaller,
    @Id('session') id: string,
    @Body() resignation: ResignationDto,
    @AllHeaders() conditions: ConditionalHeaders,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PlayedDto> {
    return buildPlayResponse(reply, await this.play.resign(caller, id, resignation, conditions));
  }

  /** List a session's events, oldest first */
  @Get('events')
  @Access('player', 'site')
  listEvents(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('session') id: string,
    @Query() query: PageQueryDto,
  ): Promise<EventListDto> {
    return this.sessions.listEvents(caller, id, query);
  }

  /**
   * Follow a session's events until it is over
   * @remarks It also ends if the session is deleted, the server stops or the reader loses access, which is checked
   * every two seconds.
   */
  @Get('stream')
  @Access('player', 'site')
  @ApiHeader({ name: 'last-event-id', required: false, description: 'The number of the last event that you have.' })
  @Streamed(EventDto)
  @ApiNoContentResponse({ description: 'Nothing more can come.' })
  streamEvents(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('session') id: string,
    @Res() reply: FastifyReply,
    @Headers('last-event-id') lastEventId?: string,
  ): Promise<void> {
    return this.streams.start(caller, id, lastEventId, reply);
  }
}
