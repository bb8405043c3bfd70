import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClassDto } from '../classes/classes.dto.js';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { SiteCaller } from '../platform/access/callers.js';
import { LargeBody } from '../platform/http/body.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { SiteRosterDto } from './site-classes.dto.js';
import { SiteClassesService } from './site-classes.service.js';

@ApiTags('Your site')
@Controller('v1/site/classes')
@Access('site')
export class SiteClassesController {
  constructor(private readonly classes: SiteClassesService) {}

  /**
   * Create one of your classes, or make it match your roster
   * @remarks All of it happens or none does, and it is safe to repeat. The class has no join code. Pupils cannot leave
   * it, and it remains if its teachers are erased. If a teacher deletes it, your next request makes an empty one. To
   * make a pupil a teacher, send both lists. Each new player counts as one request against your rate limit. Being on a
   * roster is not a visit, so a player who never signs in is still erased when they have been idle for too long.
   */
  @Put(':externalId')
  @LargeBody()
  @Refuses('class-archived', 'limit-reached')
  @Examples(SiteRosterDto, {
    'A teacher and two pupils': {
      name: 'Year 7',
      teachers: [{ externalId: 'teacher-1' }],
      members: [
        { externalId: 'pupil-17', name: 'Alpha' },
        { externalId: 'pupil-18', name: 'Beta' },
      ],
    },
  })
  syncSiteClass(
    @CurrentCaller() site: SiteCaller,
    @Param('externalId') externalId: string,
    @Body() roster: SiteRosterDto,
  ): Promise<ClassDto> {
    return this.classes.sync(site, externalId, roster);
  }

  /** Read one of your classes by your own id for it */
  @Get(':externalId')
  getSiteClass(@CurrentCaller() site: SiteCaller, @Param('externalId') externalId: string): Promise<ClassDto> {
    return this.classes.read(site, externalId);
  }
}
