import { applyDecorators, Body, Controller, Get, Headers, HttpCode, Post, Query, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiHeader, ApiOkResponse, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MoveDto } from '../catalogue/games/play.dto.js';
import { Access, Who } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { sessionView } from './session-view.js';
import {
  EventListDto,
  NewSessionDto,
  PlayedDto,
  ResignationDto,
  SessionDto,
  SessionListDto,
  SessionQueryDto,
} from './sessions.dto.js';
import { SessionsService } from './sessions.service.js';
import { etagOf, namesVersion } from './versions.js';

const ETag = { description: "The session's version, in quotes.", schema: { type: 'string' } };
const Location = { description: "The session's path.", schema: { type: 'string' } };

const Plays = (): MethodDecorator =>
  applyDecorators(
    Access('player'),
    ApiHeader({ name: 'if-match', required: false, description: 'Act only if the session still has this ETag.' }),
    ApiOkResponse({ type: PlayedDto, headers: { ETag } }),
    Refuses('illegal-move', 'session-finished', 'stale-version'),
  );

function withEtag(reply: FastifyReply, played: PlayedDto): PlayedDto {
  reply.header('etag', etagOf(played.session));
  return played;
}

@ApiTags('Sessions')
@Controller('v1/sessions')
export class SessionsController {
  constructor(private readonly sessions: SessionsService) {}

  /** Start a game */
  @Post()
  @Access('player')
  @ApiCreatedResponse({ type: SessionDto, headers: { ETag, Location } })
  @Examples(NewSessionDto, {
    'Shut the Box': { game: 'shut-the-box' },
    'Deal or No Deal': { game: 'deal-or-no-deal', preset: 'ten-cases' },
    'Against a bot': {
      game: 'shut-the-box',
      preset: 'traditional',
      seats: [{ kind: 'me' }, { kind: 'bot', strategy: 'best' }],
    },
    'Two players on one device': {
      game: 'shut-the-box',
      preset: 'thai',
      rules: { rounds: 3 },
      seats: [
        { kind: 'me', name: 'Alpha' },
        { kind: 'me', name: 'Beta' },
      ],
    },
  })
  async createSession(
    @Who() caller: PlayerCaller,
    @Body() asked: NewSessionDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SessionDto> {
    const session = await this.sessions.create(caller, asked);
    reply.header('location', `/v1/sessions/${session.id}`).header('etag', etagOf(session));
    return session;
  }

  /** List your sessions, newest first */
  @Get()
  @Access('player')
  listSessions(@Who() caller: PlayerCaller, @Query() query: SessionQueryDto): Promise<SessionListDto> {
    return this.sessions.list(caller, query);
  }

  /** Read a session */
  @Get(':id')
  @Access('player')
  @ApiHeader({ name: 'if-none-match', required: false, description: 'Answer 304 if the session still has this ETag.' })
  @ApiOkResponse({ type: SessionDto, headers: { ETag } })
  @ApiResponse({ status: 304, description: 'Nothing has changed.' })
  async getSession(
    @Who() caller: PlayerCaller,
    @Id('session') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('if-none-match') held?: string,
  ): Promise<SessionDto | undefined> {
    const session = await this.sessions.read(caller, id);
    reply.header('etag', etagOf(session));
    if (!held || !namesVersion(held, session)) return sessionView(session);
    reply.status(304);
  }

  /**
   * Make a move
   * @remarks Post any entry of the session's `legalMoves`, such as `{"type": "shut", "tiles": [3, 4]}`,
   * `{"type": "open", "box": 2}` or `{"type": "deal"}`.
   */
  @Post(':id/moves')
  @HttpCode(200)
  @Plays()
  @Examples(MoveDto, {
    'Shut the Box: roll': { type: 'roll' },
    'Deal or No Deal: pick a box': { type: 'pick', box: 7 },
  })
  async makeMove(
    @Who() caller: PlayerCaller,
    @Id('session') id: string,
    @Body() move: MoveDto,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('if-match') ifMatch?: string,
  ): Promise<PlayedDto> {
    return withEtag(reply, await this.sessions.move(caller, id, move, ifMatch));
  }

  /** Resign a seat */
  @Post(':id/resign')
  @HttpCode(200)
  @Plays()
  @Examples(ResignationDto, { 'Your only seat': {} })
  async resign(
    @Who() caller: PlayerCaller,
    @Id('session') id: string,
    @Body() resignation: ResignationDto,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('if-match') ifMatch?: string,
  ): Promise<PlayedDto> {
    return withEtag(reply, await this.sessions.resign(caller, id, resignation, ifMatch));
  }

  /** List a session's events, oldest first */
  @Get(':id/events')
  @Access('player')
  listEvents(
    @Who() caller: PlayerCaller,
    @Id('session') id: string,
    @Query() query: PageQueryDto,
  ): Promise<EventListDto> {
    return this.sessions.events(caller, id, query);
  }
}
