import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Open } from '../platform/access/access.js';
import { PageInCurrencyDto } from '../platform/http/currency.dto.js';
import { CurrencyAsked, Reading, TakesCurrency } from '../platform/http/language.js';
import { inCurrency, type Reader } from '../platform/reader.js';
import { GameDto, GameListDto } from './catalogue.dto.js';
import { gameCalled, gameView, listGames } from './catalogue.js';
import { GAME_IDS } from './per-game.js';

@ApiTags('Games')
@Controller('v1/games')
@Open()
export class CatalogueController {
  /** List the games, with their presets */
  @Get()
  listGames(@Query() query: PageInCurrencyDto, @Reading() reader: Reader): GameListDto {
    return listGames(query, inCurrency(reader, query.currency));
  }

  /** Read one game, with its presets */
  @Get(':game')
  @ApiParam({ name: 'game', enum: GAME_IDS })
  @TakesCurrency()
  getGame(@Param('game') game: string, @Reading() reader: Reader, @CurrencyAsked() currency?: string): GameDto {
    return gameView(gameCalled(game), inCurrency(reader, currency));
  }
}
