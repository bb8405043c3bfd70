import { Controller, Delete, HttpCode, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { SiteCaller } from '../platform/access/callers.js';
import { PlayersService } from '../players/players.service.js';
import { OwnSiteService } from './own-site.service.js';

@ApiTags('Your site')
@Controller('v1/site/players/:externalId/tokens')
@Access('site')
export class PlayerTokensController {
  constructor(
    private readonly site: OwnSiteService,
    private readonly players: PlayersService,
  ) {}

  /** Sign one of your users out on every device */
  @Delete()
  @HttpCode(204)
  async signOutSitePlayer(@CurrentCaller() { id }: SiteCaller, @Param('externalId') externalId: string): Promise<void> {
    await this.players.revokeTokens((await this.site.readPlayer(id, externalId)).id);
  }
}
