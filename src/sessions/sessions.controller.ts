import { Body, Controller, Delete, Get, Headers, HttpCode, Post, Query, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiHeader, ApiOkResponse, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { listGameExamples } from '../catalogue/per-game.js';
import { say } from '../domain/sentence.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { formatEtag, matchesVersion } from '../platform/http/versions.js';
import { KeepsOwnRecord, SafeToRepeat } from '../platform/idempotency/routes.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { Problem } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import type { PlayResult } from './move-records.js';
import { AllHeaders, buildPlayResponse, ETAG_HEADER } from './play-response.js';
import { asksForMatch, Matches } from './seating/matches.js';
import { Seating } from './seating/seating.js';
import { SessionAccess } from './session-access.js';
import { toSessionDto } from './session-view.js';
import {
  JoinDto,
  NewAttemptDto,
  NewMatchDto,
  NewSessionDto,
  OwnSessionQueryDto,
  RematchDto,
  SessionDto,
  SessionListDto,
} from './sessions.dto.js';
import type { ConditionalHeaders } from './play.service.js';
import { SessionsService } from './sessions.service.js';

const LOCATION = { Location: { description: "The session's path.", schema: { type: 'string' } } };

@ApiTags('Sessions')
@Controller('v1/sessions')
export class SessionsController {
  /** The path under which a proxy shows Oddsbox, or nothing. */
  private readonly prefix: string;

  constructor(
    private readonly sessions: SessionsService,
    private readonly access: SessionAccess,
    private readonly seating: Seating,
    private readonly matches: Matches,
    { PUBLIC_URL }: Settings,
  ) {
    this.prefix = PUBLIC_URL ? new URL(PUBLIC_URL).pathname.replace(/\/$/, '') : '';
  }

  /**
   * Start a game, of your own choice or for an assignment, or a match between named players
   * @remarks A site's key can only start a match.
   */
  @Post()
  @Access('player', 'site')
  @KeepsOwnRecord({ unless: asksForMatch })
  @ApiCreatedResponse({ type: SessionDto, headers: { ...ETAG_HEADER, ...LOCATION } })
  @Refuses(
    'assignment-closed',
    'questions-first',
    'not-yet',
    'paused',
    'no-attempts-left',
    'class-archived',
    'limit-reached',
  )
  @Examples([NewSessionDto, NewAttemptDto, NewMatchDto], listGameExamples('session'))
  async createSession(
    @CurrentCaller() caller: PlayerOrSite,
    @Body() asked: object,
    @AllHeaders() conditions: ConditionalHeaders,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SessionDto> {
    const { session } = buildPlayResponse(reply, await this.start(caller, asked, conditions['idempotency-key']));
    reply.header('location', `${this.prefix}/v1/sessions/${session.id}`);
    return session;
  }

  /** Take the first open seat of a game, by its join code */
  @Post('join')
  @SafeToRepeat()
  @HttpCode(200)
  @Access('player')
  @ApiOkResponse({ type: SessionDto, headers: ETAG_HEADER })
  @Refuses('session-full', 'assignment-closed', 'not-yet', 'paused', 'no-attempts-left', 'limit-reached')
  async joinSession(
    @CurrentCaller() caller: PlayerCaller,
    @Body() { code }: JoinDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SessionDto> {
    return buildPlayResponse(reply, await this.seating.join(caller, code)).session;
  }

  /** List your sessions, newest first */
  @Get()
  @Access('player')
  listSessions(@CurrentCaller() caller: PlayerCaller, @Query() query: OwnSessionQueryDto): Promise<SessionListDto> {
    return this.sessions.list(caller, query);
  }

  /** Read a session */
  @Get(':id')
  @Access('player', 'site')
  @ApiHeader({ name: 'if-none-match', required: false, description: 'Answer 304 if the session still has this ETag.' })
  @ApiOkResponse({ type: SessionDto, headers: ETAG_HEADER })
  @ApiResponse({ status: 304, description: 'Nothing has changed.' })
  async getSession(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('session') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers('if-none-match') held?: string,
  ): Promise<SessionDto | undefined> {
    const session = await this.access.read(caller, id);
    reply.header('etag', formatEtag(session));
    // A deadline can be put later with no new version.
    if (!held || session.moveDeadline || !matchesVersion(held, session)) return toSessionDto(session);
    reply.status(304);
  }

  /** Give back your seat in a game that is still waiting for players, and any attempt that it cost */
  @Post(':id/leave')
  @SafeToRepeat()
  @HttpCode(204)
  @Access('player')
  @Refuses('session-full', 'session-finished')
  leaveSession(@CurrentCaller() caller: PlayerCaller, @Id('session') id: string): Promise<void> {
    return this.seating.leave(caller, id);
  }

  /**
   * Play the same people again, with no code
   * @remarks The first to ask gets a new waiting session, and the others a seat in it. Asking again changes nothing.
   */
  @Post(':id/rematch')
  @SafeToRepeat()
  @HttpCode(200)
  @Access('player')
  @ApiOkResponse({ type: SessionDto, headers: ETAG_HEADER })
  @Refuses(
    'session-not-finished',
    'session-full',
    'assignment-closed',
    'not-yet',
    'paused',
    'no-attempts-left',
    'limit-reached',
  )
  async askForRematch(
    @CurrentCaller() caller: PlayerCaller,
    @Id('session') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SessionDto> {
    return buildPlayResponse(reply, await this.seating.rematch(caller, id)).session;
  }

  /** See whether anyone is waiting for a rematch */
  @Get(':id/rematch')
  @Access('player')
  getRematch(@CurrentCaller() caller: PlayerCaller, @Id('session') id: string): Promise<RematchDto> {
    return this.seating.readRematch(caller, id);
  }

  /**
   * Call off a game of yours that is still waiting for players
   * @remarks A class's teacher can also call off a single match, until it is over. It is deleted, and has no result.
   */
  @Delete(':id')
  @HttpCode(204)
  @Access('player')
  @Refuses('session-full', 'session-finished')
  callOffSession(@CurrentCaller() caller: PlayerCaller, @Id('session') id: string): Promise<void> {
    return this.sessions.cancel(caller, id);
  }

  private start(caller: PlayerOrSite, asked: object, key?: string): Promise<PlayResult> {
    if (asksForMatch(asked)) return this.matches.create(caller, asked);
    if (caller.kind === 'site') throw new Problem('forbidden', say('match.key-only-matches'));
    return this.seating.create(caller, asked, key);
  }
}
