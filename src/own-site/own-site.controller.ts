import { Body, Controller, Get, Param, Patch, Put, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { say } from '../domain/sentence.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { SiteCaller } from '../platform/access/callers.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { invalidField } from '../platform/problem.js';
import { PlayerNameDto } from '../players/players.dto.js';
import { SessionListDto } from '../sessions/sessions.dto.js';
import { ChangeListDto, ChangeQueryDto } from './feed.dto.js';
import { Feed } from './feed.js';
import { OwnSiteService } from './own-site.service.js';
import {
  OwnSiteChangeDto,
  OwnSiteDto,
  SitePlayerDto,
  SitePlayerListDto,
  SiteSessionQueryDto,
  SiteSignInDto,
} from './own-site.dto.js';

@ApiTags('Your site')
@Controller('v1/site')
@Access('site')
export class OwnSiteController {
  constructor(
    private readonly site: OwnSiteService,
    private readonly feed: Feed,
  ) {}

  /** Read your site */
  @Get()
  getOwnSite(@CurrentCaller() { id }: SiteCaller): Promise<OwnSiteDto> {
    return this.site.read(id);
  }

  /** Change what your players may do for themselves */
  @Patch()
  @Examples(OwnSiteChangeDto, { 'For a contest': { playersMayRename: false } })
  changeOwnSite(@CurrentCaller() { id }: SiteCaller, @Body() changes: OwnSiteChangeDto): Promise<OwnSiteDto> {
    return this.site.change(id, changes);
  }

  /**
   * Read what has happened on your site, oldest first
   * @remarks Asking again with the last item's `id` misses nothing and repeats nothing.
   */
  @Get('changes')
  @Refuses('gone')
  async listChanges(@CurrentCaller() { id }: SiteCaller, @Query() query: ChangeQueryDto): Promise<ChangeListDto> {
    return { items: await this.feed.read(id, query) };
  }

  /**
   * Sign in one of your users, for a 12-hour token to hand to their browser
   * @remarks The same `externalId` is always the same player. Their name is seen by all of your site's players.
   */
  @Put('players/:externalId')
  @Examples(PlayerNameDto, { 'With a nickname': {}, 'With a name': { name: 'Alpha' } })
  signInSitePlayer(
    @CurrentCaller() { id }: SiteCaller,
    @Param('externalId') externalId: string,
    @Body() { name }: PlayerNameDto,
  ): Promise<SiteSignInDto> {
    return this.site.signIn(id, externalId, name);
  }

  /** List your players */
  @Get('players')
  listSitePlayers(@CurrentCaller() { id }: SiteCaller, @Query() query: PageQueryDto): Promise<SitePlayerListDto> {
    return this.site.listPlayers(id, query);
  }

  /** Read one of your players */
  @Get('players/:externalId')
  getSitePlayer(@CurrentCaller() { id }: SiteCaller, @Param('externalId') externalId: string): Promise<SitePlayerDto> {
    return this.site.readPlayer(id, externalId);
  }

  /** List your players' sessions, newest first, with each seat's `externalId` */
  @Get('sessions')
  listSiteSessions(
    @CurrentCaller() { id }: SiteCaller,
    @Query() query: SiteSessionQueryDto,
    @Req() request: FastifyRequest<{ Querystring: SiteSessionQueryDto }>,
  ): Promise<SessionListDto> {
    // Elsewhere an empty field counts as unset. Here that would show one pupil's page everybody's games.
    if (request.query.externalId === '') throw invalidField('externalId', say('site.empty-id'));
    return this.site.listSessions(id, query);
  }
}
