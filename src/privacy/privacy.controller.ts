import { Controller, Delete, Get, HttpCode, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { RemovalQueryDto } from '../classes/members.dto.js';
import { MembersService } from '../classes/members.service.js';
import { Platforms } from '../lti/registration/platforms.js';
import { OwnSiteService } from '../own-site/own-site.service.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerCaller, PlayerOrSite, SiteCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { Erasure } from './erasure.js';
import { PlayerExportDto } from './export.dto.js';
import { ExportService } from './export.service.js';
import { SiteErasure } from './site-erasure.js';

/** Export, and every route that erases. The API's docs show each among its own kind. */
@Controller('v1')
export class PrivacyController {
  constructor(
    private readonly erasure: Erasure,
    private readonly siteErasure: SiteErasure,
    private readonly exports: ExportService,
    private readonly members: MembersService,
    private readonly site: OwnSiteService,
    private readonly platforms: Platforms,
  ) {}

  /** Export everything that is stored about you */
  @Get('players/me/export')
  @ApiTags('Players')
  @Access('player')
  @ApiOkResponse({ type: PlayerExportDto })
  exportMe(@CurrentCaller() caller: PlayerCaller): Promise<StreamableFile> {
    return this.exports.export(caller.id);
  }

  /** Erase every trace of you */
  @Delete('players/me')
  @ApiTags('Players')
  @HttpCode(204)
  @Access('player')
  eraseMe(@CurrentCaller() caller: PlayerCaller): Promise<void> {
    return this.erasure.eraseSelf(caller.id);
  }

  /** Erase every trace of a player */
  @Delete('players/:id')
  @ApiTags('Players')
  @HttpCode(204)
  @Access('admin')
  erasePlayer(@Id('player') id: string): Promise<void> {
    return this.erasure.erasePlayer(id);
  }

  /**
   * Remove a member, leave a class that you joined, or end the enrolment of a pupil whom your class made
   * @remarks A pupil who belongs to the class cannot leave it. One whom a teacher removed can come back by signing in
   * with their card and using the join code. A class whose enrolment was ended from another class can restore the
   * pupil only if a teacher of that other class used to teach it.
   */
  @Delete('classes/:id/members/:playerId')
  @ApiTags('Classes')
  @HttpCode(204)
  @Access('player', 'site')
  async removeMember(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
    @Query() { erase }: RemovalQueryDto,
  ): Promise<void> {
    if (!erase) return this.members.remove(caller, id, playerId);
    await this.members.checkMadeByClass(caller, id, playerId);
    return this.erasure.erasePlayer(playerId);
  }

  /** Erase every trace of one of your players */
  @Delete('site/players/:externalId')
  @ApiTags('Your site')
  @HttpCode(204)
  @Access('site')
  async eraseSitePlayer(@CurrentCaller() { id }: SiteCaller, @Param('externalId') externalId: string): Promise<void> {
    return this.erasure.erasePlayer((await this.site.readPlayer(id, externalId)).id);
  }

  /** Erase a site, with all its players, sessions, classes and webhooks */
  @Delete('sites/:id')
  @ApiTags('Sites')
  @HttpCode(204)
  @Access('admin')
  eraseSite(@Id('site') id: string): Promise<void> {
    return this.siteErasure.erase(id);
  }

  /** Erase a learning platform's registration, with all its users, courses and marks */
  @Delete('lti/platforms/:id')
  @ApiTags('Learning platforms')
  @HttpCode(204)
  @Access('admin')
  async erasePlatform(@Id('platform') id: string): Promise<void> {
    return this.siteErasure.erase((await this.platforms.read(id)).siteId);
  }
}
