import { Body, Controller, Delete, HttpCode, Param, Post } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../../platform/access/access.js';
import type { Caller } from '../../platform/access/callers.js';
import { validateDto } from '../../platform/http/validation.js';
import { Examples } from '../../platform/openapi/examples.js';
import { Refuses } from '../../platform/openapi/refuses.js';
import { requireGame } from '../catalogue.js';
import { GAME_IDS } from '../per-game.js';
import { CustomPresetDto, NEW_PRESET_SHAPES, NewPresetDto } from './custom-presets.dto.js';
import { CustomPresetsService } from './custom-presets.service.js';
import { getSiteId } from './find-presets.js';

@ApiTags('Games')
@Controller('v1/games/:game/presets')
@ApiParam({ name: 'game', enum: GAME_IDS })
@Access('site', 'admin')
export class CustomPresetsController {
  constructor(private readonly presets: CustomPresetsService) {}

  /**
   * Add a preset to your site
   * @remarks The admin adds one to the public site. Its games are ranked, on leaderboards of their own.
   */
  @Post()
  @Refuses('preset-exists', 'limit-reached')
  @Examples(NewPresetDto, { 'The usual rules, with boards of their own': { id: 'custom-cup', name: 'Spring Cup' } })
  addPreset(
    @CurrentCaller() caller: Caller,
    @Param('game') game: string,
    @Body() body: object,
  ): Promise<CustomPresetDto> {
    return this.presets.add(getSiteId(caller), game, validateDto(NEW_PRESET_SHAPES[requireGame(game).id]!, body));
  }

  /**
   * Retire one of your site's presets
   * @remarks It leaves the catalogue and starts no new free game. Its games, assignments and leaderboards remain. Its
   * assignments can still be played, changed and copied.
   */
  @Delete(':id')
  @HttpCode(204)
  retirePreset(@CurrentCaller() caller: Caller, @Param('game') game: string, @Param('id') id: string): Promise<void> {
    return this.presets.retire(getSiteId(caller), game, id);
  }
}
