import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { GAME_IDS } from '../catalogue/per-game.js';
import { games } from '../domain/games/registry.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { Caller, PlayerCaller } from '../platform/access/callers.js';
import { LeaderboardDto, LeaderboardQueryDto, MyStandingDto, MyStandingQueryDto } from './leaderboards.dto.js';
import { LeaderboardsService } from './leaderboards.service.js';
import { CacheableResponse, chooseViewer, sendCacheable } from './public-caching.js';

@ApiTags('Leaderboards')
@Controller('v1/leaderboards/:game/:preset')
@ApiParam({ name: 'game', enum: GAME_IDS })
@ApiParam({ name: 'preset', example: games[0]!.presets[0].id })
export class LeaderboardsController {
  constructor(private readonly leaderboards: LeaderboardsService) {}

  /**
   * Read a preset's leaderboard, for your site, one of your classes, or a site whose boards are public
   * @remarks A public board never has a name in class or an `externalId`, whatever token is sent. A shared win is a
   * win for each. A seat that was cut short enters neither `decisions` nor, if the game expired, any other board.
   */
  @Get()
  @Access('anonymous', 'player', 'site', 'admin')
  @CacheableResponse(LeaderboardDto)
  async getLeaderboard(
    @CurrentCaller() caller: Caller,
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: LeaderboardQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LeaderboardDto | undefined> {
    const viewer = chooseViewer(caller, reply);
    const page = await this.leaderboards.readPage(
      viewer,
      await this.leaderboards.find(viewer, game, preset, query),
      query,
    );
    return viewer.kind === 'anonymous' ? sendCacheable(reply, page) : page;
  }

  /** Find your row on a leaderboard, and the rows around it */
  @Get('me')
  @Access('player')
  async getMyStanding(
    @CurrentCaller() caller: PlayerCaller,
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: MyStandingQueryDto,
  ): Promise<MyStandingDto> {
    return this.leaderboards.readStanding(
      caller.id,
      await this.leaderboards.find(caller, game, preset, query),
      query.around,
    );
  }
}
