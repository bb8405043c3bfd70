import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { gameDtos } from '../catalogue/games/per-game.js';
import { Access, Who } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Settings } from '../platform/settings.js';
import type { Site } from './boards.js';
import { LeaderboardDto, LeaderboardQueryDto, MyStandingDto, MyStandingQueryDto } from './leaderboards.dto.js';
import { LeaderboardsService } from './leaderboards.service.js';

@ApiTags('Leaderboards')
@Controller('v1/leaderboards/:game/:preset')
@ApiParam({ name: 'game', enum: Object.keys(gameDtos) })
@ApiParam({ name: 'preset', example: 'golf' })
export class LeaderboardsController {
  private readonly site: Site;

  constructor(
    private readonly leaderboards: LeaderboardsService,
    { TIME_ZONE }: Settings,
  ) {
    this.site = { id: null, timeZone: TIME_ZONE };
  }

  /** Read a preset's leaderboard */
  @Get()
  @Access('anonymous', 'player', 'admin')
  getLeaderboard(
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: LeaderboardQueryDto,
  ): Promise<LeaderboardDto> {
    return this.leaderboards.page({ site: this.site, game, preset }, query);
  }

  /** Find your row on a leaderboard, and the rows around it */
  @Get('me')
  @Access('player')
  getMyStanding(
    @Who() { id }: PlayerCaller,
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: MyStandingQueryDto,
  ): Promise<MyStandingDto> {
    return this.leaderboards.around({ site: this.site, game, preset }, id, query);
  }
}
