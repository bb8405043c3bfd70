import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, CurrentCaller } from '../platform/access/access.js';
import type { PlayerCaller } from '../platform/access/callers.js';
import { PageQueryDto } from '../platform/http/lists.dto.js';
import { BankDto, BankEntryListDto } from './bank.dto.js';
import { BankService } from './bank.service.js';

@ApiTags('Players')
@Controller('v1/players')
export class BankController {
  constructor(private readonly bank: BankService) {}

  /** Read your bank balance */
  @Get('me/bank')
  @Access('player')
  getBank(@CurrentCaller() caller: PlayerCaller): Promise<BankDto> {
    return this.bank.readBalance(caller.id);
  }

  /** List your winnings, newest game first */
  @Get('me/bank/entries')
  @Access('player')
  listBankEntries(@CurrentCaller() caller: PlayerCaller, @Query() query: PageQueryDto): Promise<BankEntryListDto> {
    return this.bank.listEntries(caller.id, query);
  }
}
