import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Query, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiSecurity, ApiTags } from '@nestjs/swagger';
import { Access, Open, Who } from '../platform/access/access.js';
import type { Caller, PlayerCaller } from '../platform/access/callers.js';
import { Id } from '../platform/http/fields.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { Examples } from '../platform/openapi/examples.js';
import { Refuses } from '../platform/openapi/refuses.js';
import { BankService } from './bank.service.js';
import { ExportService } from './export.service.js';
import {
  BankDto,
  BankEntryListDto,
  PlayerDto,
  PlayerExportDto,
  PlayerNameDto,
  SignedInDto,
  SignInCodeDto,
  SignInDto,
} from './players.dto.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly bank: BankService,
    private readonly exports: ExportService,
  ) {}

  /** Sign up */
  @Post()
  @Open()
  @ApiSecurity({})
  @ApiSecurity('admin')
  @Refuses('unauthenticated', 'forbidden')
  @Examples(PlayerNameDto, { 'With a nickname': {}, 'With a public name': { name: 'Alpha' } })
  signUp(@Who() caller: Caller, @Body() { name }: PlayerNameDto): Promise<SignedInDto> {
    return this.players.signUp(caller, name);
  }

  /** Sign in with a sign-in code, for one more token */
  @Post('sign-in')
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
  signOut(@Who() caller: PlayerCaller): Promise<void> {
    return this.players.revoke(caller.id, [caller.tokenHash]);
  }

  /** Read who you are */
  @Get('me')
  @Access('player')
  getMe(@Who() caller: PlayerCaller): Promise<PlayerDto> {
    return this.players.read(caller);
  }

  /** Change your public name */
  @Patch('me')
  @Access('player')
  @Examples(PlayerNameDto, { 'A new name': { name: 'Beta' } })
  changeMe(@Who() caller: PlayerCaller, @Body() { name }: PlayerNameDto): Promise<PlayerDto> {
    return this.players.rename(caller, name);
  }

  /** Erase every trace of you */
  @Delete('me')
  @HttpCode(204)
  @Access('player')
  eraseMe(@Who() caller: PlayerCaller): Promise<void> {
    return this.players.eraseSelf(caller);
  }

  /** Get a code for signing in on another device, in place of any earlier one */
  @Post('me/sign-in-code')
  @Access('player')
  createSignInCode(@Who() caller: PlayerCaller): Promise<SignInCodeDto> {
    return this.players.renewSignInCode(caller);
  }

  /** Read your bank balance */
  @Get('me/bank')
  @Access('player')
  getBank(@Who() caller: PlayerCaller): Promise<BankDto> {
    return this.bank.balance(caller.id);
  }

  /** List your winnings, newest game first */
  @Get('me/bank/entries')
  @Access('player')
  listBankEntries(@Who() caller: PlayerCaller, @Query() query: PageQueryDto): Promise<BankEntryListDto> {
    return this.bank.entries(caller.id, query);
  }

  /** Export everything that is stored about you */
  @Get('me/export')
  @Access('player')
  @ApiOkResponse({ type: PlayerExportDto })
  exportMe(@Who() caller: PlayerCaller): Promise<StreamableFile> {
    return this.exports.export(caller.id);
  }

  /** Erase every trace of a player */
  @Delete(':id')
  @HttpCode(204)
  @Access('admin')
  erasePlayer(@Id('player') id: string): Promise<void> {
    return this.players.erase(id);
  }
}
