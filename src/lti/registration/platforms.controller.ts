import { Body, Controller, Get, Patch, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access } from '../../platform/access/access.js';
import { findOwnUrl } from '../../platform/addresses.js';
import { Id } from '../../platform/http/fields/ids.js';
import { PageQueryDto } from '../../platform/http/lists.dto.js';
import { Examples } from '../../platform/openapi/examples.js';
import { Refuses } from '../../platform/openapi/refuses.js';
import { Settings } from '../../platform/settings.js';
import { Keys } from '../keys.js';
import { DynamicRegistration } from './dynamic-registration.js';
import {
  NewPlatformDto,
  PlatformChangeDto,
  PlatformDto,
  PlatformListDto,
  RegistrationInvitationDto,
  SigningKeyDto,
} from './platforms.dto.js';
import { Platforms } from './platforms.js';

@ApiTags('Learning platforms')
@Controller('v1/lti')
@Access('admin')
export class PlatformsController {
  constructor(
    private readonly registration: DynamicRegistration,
    private readonly platforms: Platforms,
    private readonly keys: Keys,
    private readonly settings: Settings,
  ) {}

  /** Register a learning platform by hand, as a site of its own */
  @Post('platforms')
  @Refuses('already-registered')
  @Examples(NewPlatformDto, {
    Moodle: {
      name: 'Moodle',
      issuer: 'https://moodle.example',
      clientId: 'x7Qm2LkP9aZr4Tn',
      authUrl: 'https://moodle.example/mod/lti/auth.php',
      tokenUrl: 'https://moodle.example/mod/lti/token.php',
      keysUrl: 'https://moodle.example/mod/lti/certs.php',
    },
  })
  createPlatform(@Body() asked: NewPlatformDto): Promise<PlatformDto> {
    return this.platforms.create(asked);
  }

  /** List the learning platforms, newest first */
  @Get('platforms')
  listPlatforms(@Query() query: PageQueryDto): Promise<PlatformListDto> {
    return this.platforms.list(query);
  }

  /** Read a learning platform's registration */
  @Get('platforms/:id')
  getPlatform(@Id('platform') id: string): Promise<PlatformDto> {
    return this.platforms.read(id);
  }

  /** Change a learning platform's registration */
  @Patch('platforms/:id')
  @Refuses('already-registered')
  @Examples(PlatformChangeDto, { 'One deployment only': { deploymentIds: ['1'] } })
  changePlatform(@Id('platform') id: string, @Body() changes: PlatformChangeDto): Promise<PlatformDto> {
    return this.platforms.change(id, changes);
  }

  /** Make an address with which one platform can register itself, within seven days */
  @Post('invitations')
  invitePlatform(@Req() request: FastifyRequest): Promise<RegistrationInvitationDto> {
    return this.registration.invite(findOwnUrl(request, this.settings));
  }

  /** Replace the key with which Oddsbox signs. The old one is published for seven more days */
  @Post('keys')
  async rotateSigningKey(): Promise<SigningKeyDto> {
    return { id: await this.keys.rotate() };
  }
}
