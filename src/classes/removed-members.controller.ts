import { Controller, Delete, Get, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { MemberDto } from './members.dto.js';
import { RemovedMemberListDto } from './removed-members.dto.js';
import { RemovedMembersService } from './removed-members.service.js';

@ApiTags('Classes')
@Controller('v1/classes/:id/removed-members')
@Access('player', 'site')
export class RemovedMembersController {
  constructor(private readonly removed: RemovedMembersService) {}

  /** List the pupils whom a teacher removed in the last 90 days, in the order in which they were added */
  @Get()
  listRemovedMembers(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: PageQueryDto,
  ): Promise<RemovedMemberListDto> {
    return this.removed.list(caller, id, query);
  }

  /**
   * Put a removed pupil back in the class, with their name, card and results
   * @remarks Restoring a pupil who is already a member changes nothing.
   */
  @Post(':playerId/restore')
  @HttpCode(200)
  @Refuses('limit-reached', 'class-archived')
  restoreMember(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
  ): Promise<MemberDto> {
    return this.removed.restore(caller, id, playerId);
  }

  /** Forget a removed pupil's name in class now, so that they can no longer be restored */
  @Delete(':playerId')
  @HttpCode(204)
  forgetRemovedMember(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
  ): Promise<void> {
    return this.removed.forget(caller, id, playerId);
  }
}
