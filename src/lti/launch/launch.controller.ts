import { Body, Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, Open, Who } from '../../platform/access/access.js';
import type { PlayerCaller } from '../../platform/access/callers.js';
import { ownUrl } from '../../platform/addresses.js';
import { LargeBody } from '../../platform/http/body.js';
import { Reading } from '../../platform/http/language.js';
import { Refuses } from '../../platform/openapi/refuses.js';
import type { Reader } from '../../platform/reader.js';
import { Settings } from '../../platform/settings.js';
import { DeepLinks } from './deep-links.js';
import { DeepLinksDto, LaunchedDto, NewDeepLinksDto, NewLaunchDto } from './launch.dto.js';
import { Launches } from './launches.js';

@ApiTags('Learning platforms')
@Controller('v1/lti')
export class LaunchController {
  constructor(
    private readonly launches: Launches,
    private readonly deepLinks: DeepLinks,
    private readonly settings: Settings,
  ) {}

  /** Finish a launch, as the page at `/lti/launch` does, for a 12-hour token */
  @Post('launches')
  @Open()
  @LargeBody()
  @Refuses('limit-reached', 'class-archived')
  finishLaunch(@Body() asked: NewLaunchDto, @Reading() reader: Reader): Promise<LaunchedDto> {
    return this.launches.finish(asked, reader);
  }

  /** Turn a teacher's choices into a signed answer for the platform's dialog */
  @Post('deep-links')
  @Access('player')
  @LargeBody()
  createDeepLinks(
    @Who() caller: PlayerCaller,
    @Body() asked: NewDeepLinksDto,
    @Reading() reader: Reader,
    @Req() request: FastifyRequest,
  ): Promise<DeepLinksDto> {
    return this.deepLinks.finish(caller, asked, reader, ownUrl(request, this.settings));
  }
}
