import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../platform/access/access.js';
import { Id } from '../platform/http/fields/ids.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { NewSiteDto, SiteChangeDto, SiteDto, SiteListDto, SiteWithKeyDto } from './sites.dto.js';
import { SitesService } from './sites.service.js';

@ApiTags('Sites')
@Controller('v1/sites')
@Access('admin')
export class SitesController {
  constructor(private readonly sites: SitesService) {}

  /** Add a teaching site, and get its key */
  @Post()
  @Examples(NewSiteDto, {
    'A site': { name: 'Maths Club', origins: ['https://maths.example'], timeZone: 'Europe/London' },
  })
  createSite(@Body() asked: NewSiteDto): Promise<SiteWithKeyDto> {
    return this.sites.create(asked);
  }

  /** List the sites, newest first */
  @Get()
  listSites(@Query() query: PageQueryDto): Promise<SiteListDto> {
    return this.sites.list(query);
  }

  /** Read a site */
  @Get(':id')
  getSite(@Id('site') id: string): Promise<SiteDto> {
    return this.sites.read(id);
  }

  /** Change a site */
  @Patch(':id')
  @Examples(SiteChangeDto, { 'New origins': { origins: ['https://maths.example', 'http://localhost:8080'] } })
  changeSite(@Id('site') id: string, @Body() changes: SiteChangeDto): Promise<SiteDto> {
    return this.sites.change(id, changes);
  }

  /**
   * Give a site a new key, and end all of its other keys
   * @remarks Players' tokens and webhooks carry on.
   */
  @Post(':id/key')
  rotateSiteKey(@Id('site') id: string): Promise<SiteWithKeyDto> {
    return this.sites.rotateKey(id);
  }
}
