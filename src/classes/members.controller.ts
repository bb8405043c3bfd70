import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Who } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { SignInCodeDto } from '../players/players.dto.js';
import { EnrolledDto, MemberChangeDto, MemberDto, MemberListDto, NewMembersDto } from './classes.dto.js';
import { MembersService } from './members.service.js';

@ApiTags('Classes')
@Controller('v1/classes/:id/members')
@Access('player', 'site')
export class MembersController {
  constructor(private readonly members: MembersService) {}

  /** Add pupils from a class list, all or none */
  @Post()
  @Refuses('limit-reached')
  @Examples(NewMembersDto, { 'A class list': { names: ['Alpha', 'Beta'] } })
  addMembers(@Who() caller: PlayerOrSite, @Id('class') id: string, @Body() asked: NewMembersDto): Promise<EnrolledDto> {
    return this.members.add(caller, id, asked);
  }

  /** List a class's members, in the order in which they were added */
  @Get()
  listMembers(
    @Who() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: PageQueryDto,
  ): Promise<MemberListDto> {
    return this.members.list(caller, id, query);
  }

  /** Change a member's name in class */
  @Patch(':playerId')
  @Examples(MemberChangeDto, { 'A new name': { name: 'Gamma' } })
  changeMember(
    @Who() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
    @Body() { name }: MemberChangeDto,
  ): Promise<MemberDto> {
    return this.members.rename(caller, id, playerId, name);
  }

  /** Give a pupil from the class list a new sign-in code, and sign them out everywhere */
  @Post(':playerId/sign-in-code')
  renewMemberSignInCode(
    @Who() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
  ): Promise<SignInCodeDto> {
    return this.members.renewSignInCode(caller, id, playerId);
  }
}
