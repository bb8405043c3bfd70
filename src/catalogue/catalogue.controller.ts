import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Open } from '../platform/access/access.js';
import { PageInCurrencyDto } from '../platform/http/currency.dto.js';
import { CurrencyParam, CurrentReader, TakesCurrency } from '../platform/http/language.js';
import { applyCurrency, type Reader } from '../platform/reader.js';
import { GameDto, GameListDto } from './catalogue.dto.js';
import { requireGame, toGameDto, listGames } from './catalogue.js';
import { GAME_IDS } from './per-game.js';

@ApiTags('Games')
@Controller('v1/games')
@Open()
export class CatalogueController {
  /** List the games, with their presets */
  @Get()
  listGames(@Query() query: PageInCurrencyDto, @CurrentReader() reader: Reader): GameListDto {
    return listGames(query, applyCurrency(reader, query.currency));
  }

  /** Read one game, with its presets */
  @Get(':game')
  @ApiParam({ name: 'game', enum: GAME_IDS })
  @TakesCurrency()
  getGame(@Param('game') game: string, @CurrentReader() reader: Reader, @CurrencyParam() currency?: string): GameDto {
    return toGameDto(requireGame(game), applyCurrency(reader, currency));
  }
}
