import { Body, Controller, Get, HttpCode, Patch, Post } from '@nestjs/common';
import { ApiSecurity, ApiTags } from '@nestjs/swagger';
import { Access, Open, CurrentCaller } from '../platform/access/access.js';
import { IgnoresToken } from '../platform/access/rate-limits.js';
import type { Caller, PlayerCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields/ids.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import {
  NicknameDto,
  OwnPlayerDto,
  PlayerDto,
  PlayerNameDto,
  SignedInDto,
  SignInCodeDto,
  SignInDto,
} from './players.dto.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  /** Sign up */
  @Post()
  @Open()
  @ApiSecurity({})
  @ApiSecurity('admin')
  @Refuses('unauthenticated', 'forbidden')
  @Examples(PlayerNameDto, { 'With a nickname': {}, 'With a public name': { name: 'Alpha' } })
  signUp(@CurrentCaller() caller: Caller, @Body() { name }: PlayerNameDto): Promise<SignedInDto> {
    return this.players.signUp(caller, name);
  }

  /** Sign in with a sign-in code, for one more token */
  @Post('sign-in')
  @IgnoresToken('signIn')
  @HttpCode(200)
  @Open()
  @Refuses('unauthenticated')
  signIn(@Body() { code }: SignInDto): Promise<SignedInDto> {
    return this.players.signIn(code);
  }

  /** Revoke this token */
  @Post('sign-out')
  @HttpCode(204)
  @Access('player')
  signOut(@CurrentCaller() caller: PlayerCaller): Promise<void> {
    return this.players.revokeTokens(caller.id, [caller.tokenHash]);
  }

  /** Revoke every token of yours but this one */
  @Post('me/sign-out-others')
  @HttpCode(204)
  @Access('player')
  signOutOthers(@CurrentCaller() caller: PlayerCaller): Promise<void> {
    return this.players.revokeTokens(caller.id, { not: caller.tokenHash });
  }

  /** Read who you are */
  @Get('me')
  @Access('player')
  async getMe(@CurrentCaller() caller: PlayerCaller): Promise<OwnPlayerDto> {
    return { ...(await this.players.read(caller)), siteId: caller.siteId ?? undefined };
  }

  /** Change your public name */
  @Patch('me')
  @Access('player')
  @Examples(PlayerNameDto, { 'A new name': { name: 'Beta' } })
  changeMe(@CurrentCaller() caller: PlayerCaller, @Body() { name }: PlayerNameDto): Promise<PlayerDto> {
    return this.players.rename(caller, name);
  }

  /** Get a code for signing in on another device, in place of any earlier one, and revoke every token of yours but this one */
  @Post('me/sign-in-code')
  @Access('player')
  createSignInCode(@CurrentCaller() caller: PlayerCaller): Promise<SignInCodeDto> {
    return this.players.renewSignInCode(caller);
  }

  /** Replace a player's public name with a nickname, which they can never change */
  @Post(':id/nickname')
  @HttpCode(200)
  @Access('admin')
  nicknamePlayer(@Id('player') id: string): Promise<NicknameDto> {
    return this.players.giveNickname(id);
  }
}
