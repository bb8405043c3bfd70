import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Open } from '../platform/access/access.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { GameDto, GameListDto } from './catalogue.dto.js';
import { gameCalled, gameView, listGames } from './catalogue.js';
import { GAME_IDS } from './per-game.js';

@ApiTags('Games')
@Controller('v1/games')
@Open()
export class CatalogueController {
  /** List the games, with their presets */
  @Get()
  listGames(@Query() query: PageQueryDto): GameListDto {
    return listGames(query);
  }

  /** Read one game, with its presets */
  @Get(':game')
  @ApiParam({ name: 'game', enum: GAME_IDS })
  getGame(@Param('game') game: string): GameDto {
    return gameView(gameCalled(game));
  }
}
