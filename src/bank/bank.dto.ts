import { Uuid } from '../platform/http/fields/ids.js';
import { Amount } from '../platform/http/fields/numbers.js';
import { defineListDto } from '../platform/http/lists.dto.js';

export class BankDto {
  /** The winnings of ranked games, in cents. */
  @Amount() balance!: number;
}

export class BankEntryDto {
  @Uuid() sessionId!: string;
  @Amount() amount!: number;
  at!: Date;
}

export class BankEntryListDto extends defineListDto(BankEntryDto) {}
