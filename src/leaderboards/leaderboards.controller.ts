import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { gameDtos } from '../catalogue/games/per-game.js';
import { Access } from '../platform/access/access.js';
import { LeaderboardDto, LeaderboardQueryDto } from './leaderboards.dto.js';
import { LeaderboardsService } from './leaderboards.service.js';

@ApiTags('Leaderboards')
@Controller('v1/leaderboards/:game/:preset')
@ApiParam({ name: 'game', enum: Object.keys(gameDtos) })
@ApiParam({ name: 'preset', example: 'golf' })
export class LeaderboardsController {
  constructor(private readonly leaderboards: LeaderboardsService) {}

  /** Read a preset's leaderboard */
  @Get()
  @Access('anonymous', 'player', 'admin')
  getLeaderboard(
    @Param('game') game: string,
    @Param('preset') preset: string,
    @Query() query: LeaderboardQueryDto,
  ): Promise<LeaderboardDto> {
    return this.leaderboards.page(game, preset, query);
  }
}
