import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { GAME_IDS } from '../catalogue/per-game.js';
import { games } from '../domain/games/registry.js';
import { LeaderboardDto, MyStandingDto } from '../leaderboards/leaderboards.dto.js';
import { LeaderboardsService } from '../leaderboards/leaderboards.service.js';
import { CacheableResponse, chooseViewer, sendCacheable } from '../leaderboards/public-caching.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { Caller, PlayerCaller } from '../platform/access/callers.js';
import { DailyDto, DailyLeaderboardQueryDto, DailyQueryDto, MyDailyDto, MyDailyStandingQueryDto } from './daily.dto.js';
import { DailyService } from './daily.service.js';

@ApiTags('Leaderboards')
@Controller('v1/daily/:game/:preset')
@ApiParam({ name: 'game', enum: GAME_IDS, description: 'A game with dice.' })
@ApiParam({ name: 'preset', example: games[0]!.presets[0].id })
export class DailyController {
  constructor(
    private readonly daily: DailyService,
    private readonly leaderboards: LeaderboardsService,
  ) {}

  /**
   * Read a day's challenge, with its seed once the day is over
   * @remarks A seed is drawn when its day is first read or played. If the site changes its time zone, a day that has a
   * seed keeps its end.
   */
  @Get()
  @Access('anonymous', 'player', 'site', 'admin')
  @CacheableResponse(DailyDto)
  async getDaily(
    @CurrentCaller() caller: Caller,
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: DailyQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<DailyDto | undefined> {
    const viewer = chooseViewer(caller, reply);
    const day = await this.daily.read(viewer, { game, preset }, query);
    return viewer.kind === 'anonymous' ? sendCacheable(reply, day) : day;
  }

  /** Find your game of today's challenge, and your streak */
  @Get('me')
  @Access('player')
  getMyDaily(
    @CurrentCaller() caller: PlayerCaller,
    @Param('game') game: string,
    @Param('preset') preset: string,
  ): Promise<MyDailyDto> {
    return this.daily.readOwn(caller, { game, preset });
  }

  /** Read the leaderboard of a day's challenge */
  @Get('leaderboard')
  @Access('anonymous', 'player', 'site', 'admin')
  @CacheableResponse(LeaderboardDto)
  async getDailyLeaderboard(
    @CurrentCaller() caller: Caller,
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: DailyLeaderboardQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LeaderboardDto | undefined> {
    const viewer = chooseViewer(caller, reply);
    const board = await this.daily.findBoard(viewer, { game, preset }, query);
    const page = await this.leaderboards.readPage(viewer, board, query);
    return viewer.kind === 'anonymous' ? sendCacheable(reply, page) : page;
  }

  /** Find your row on the leaderboard of a day's challenge, and the rows around it */
  @Get('leaderboard/me')
  @Access('player')
  async getMyDailyStanding(
    @CurrentCaller() caller: PlayerCaller,
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: MyDailyStandingQueryDto,
  ): Promise<MyStandingDto> {
    const board = await this.daily.findBoard(caller, { game, preset }, query);
    return this.leaderboards.readStanding(caller.id, board, query.around);
  }
}
