import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { WritesNothing } from '../platform/http/writes-nothing.js';
import { Id } from '../platform/http/fields/ids.js';
import { Examples } from '../platform/openapi/examples.js';
import { CardCheckDto, CheckedCardsDto } from './card-checks.dto.js';
import { CardChecksService } from './card-checks.service.js';

@ApiTags('Classes')
@Controller('v1/classes/:id/cards')
@Access('player', 'site')
export class CardChecksController {
  constructor(private readonly cardChecks: CardChecksService) {}

  /**
   * Check which cards still work, before printing them
   * @remarks It signs nobody in, and changes nothing.
   */
  @Post('check')
  @WritesNothing()
  @HttpCode(200)
  @Examples(CardCheckDto, { 'One card': { signInCodes: ['CDFHJ-KMNPR-TVWXY'] } })
  async checkCards(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() { signInCodes }: CardCheckDto,
  ): Promise<CheckedCardsDto> {
    return { current: await this.cardChecks.checkCodes(caller, id, signInCodes) };
  }
}
