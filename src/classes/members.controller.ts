import { Body, Controller, Get, HttpCode, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { LargeBody } from '../platform/http/body.js';
import { Id } from '../platform/http/fields/ids.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { NicknameDto, SignInCodeDto } from '../players/players.dto.js';
import {
  CardsDto,
  EnrolledDto,
  EnrolmentListDto,
  MemberChangeDto,
  MemberDto,
  MemberListDto,
  NewCardsDto,
  NewMembersDto,
} from './members.dto.js';
import { MembersService } from './members.service.js';
import { Newcomers } from './newcomers.js';

@ApiTags('Classes')
@Controller('v1/classes/:id')
@Access('player', 'site')
export class MembersController {
  constructor(
    private readonly members: MembersService,
    private readonly newcomers: Newcomers,
  ) {}

  /**
   * Add pupils from a class list or from another class, all or none
   * @remarks Two pupils may have the same name, so a list that is sent twice is added twice.
   */
  @Post('members')
  @LargeBody()
  @Refuses('limit-reached', 'class-archived')
  @Examples(NewMembersDto, {
    'A class list': { names: ['Alpha', 'Beta'] },
    "With the school's own ids": { pupils: [{ name: 'Alpha', reference: '00417' }] },
  })
  addMembers(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() asked: NewMembersDto,
  ): Promise<EnrolledDto> {
    return this.newcomers.add(caller, id, asked);
  }

  /** List a class's members, in the order in which they were added */
  @Get('members')
  listMembers(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Query() query: PageQueryDto,
  ): Promise<MemberListDto> {
    return this.members.list(caller, id, query);
  }

  /** Change a member's name in class or their reference, or accept their card */
  @Patch('members/:playerId')
  @Examples(MemberChangeDto, { 'A new name': { name: 'Gamma' } })
  changeMember(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
    @Body() changes: MemberChangeDto,
  ): Promise<MemberDto> {
    return this.members.change(caller, id, playerId, changes);
  }

  /** Give a pupil who belongs to the class a new sign-in code, and sign them out everywhere */
  @Post('members/:playerId/sign-in-code')
  async renewMemberSignInCode(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
  ): Promise<SignInCodeDto> {
    const [card] = await this.members.replaceCards(caller, id, [playerId]);
    return { signInCode: card!.signInCode };
  }

  /** Give many pupils new sign-in codes, all or none, and sign them out everywhere */
  @Post('cards')
  async createCards(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Body() { playerIds }: NewCardsDto,
  ): Promise<CardsDto> {
    return { items: await this.members.replaceCards(caller, id, playerIds) };
  }

  /** Replace a member's public name with a nickname, which they cannot change while they are in the class */
  @Post('members/:playerId/nickname')
  @HttpCode(200)
  nicknameMember(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
  ): Promise<NicknameDto> {
    return this.members.giveNickname(caller, id, playerId);
  }

  /**
   * List the other classes that a pupil made by this one has been enrolled in
   * @remarks To end one, remove the pupil from that class. You need not teach it.
   */
  @Get('members/:playerId/enrolments')
  listEnrolments(
    @CurrentCaller() caller: PlayerOrSite,
    @Id('class') id: string,
    @Id('member', 'playerId') playerId: string,
    @Query() query: PageQueryDto,
  ): Promise<EnrolmentListDto> {
    return this.members.listEnrolments(caller, id, playerId, query);
  }
}
